# The fault run's agent. What it does follows from its prompt and its files alone, so an iteration that is run again
# does the same. Usage: bash agent.sh <the journal's port>
prompt=$(cat)
# A worker that is killed as it starts the agent sends no prompt, and that is no iteration.
[ -n "$prompt" ] || exit 1
hats='builder|reviewer|requirements|research|design|plan'
done_before=$(printf '%s\n' "$prompt" | sed -nE "s/^([0-9]+)\. ($hats): .*/\1/p" | tail -n 1)

# It tells the journal all that it was given, and goes on once that is noted.
exec 3<>"/dev/tcp/127.0.0.1/$1" || exit 1
{
  echo "$RALPH_STORY $((${done_before:-0} + 1)) $(readlink /proc/self/ns/net)"
  printf '%s\n' "$prompt"
  env
  grep -rIhs '' . "$HOME"
  printf '\nEND OF REPORT\n'
} >&3
read -r _ <&3 || exit 1

file=story-$RALPH_STORY.txt
specs=specs/story-$RALPH_STORY
say() { printf '>>> EVENT: %s\n%s\n' "$1" "$2"; }
draft() { mkdir -p "$specs" && cat >"$specs/$RALPH_HAT.md" && say plan.ready "The $RALPH_HAT."; }
step() { printf '## Step %s: %s\n\nWrite %s.\n\n### Acceptance criteria\n\n- [ ] It is there\n\n' "$@"; }
# Of the two sides of a conflict, it keeps the one that a person wrote.
extend_notes() {
  local first=one others
  grep -q '^uno' notes.txt && first=uno
  others=$(sed -nE '/^(one|uno)/{s/^[a-z]+//;s/ '"$RALPH_STORY"'$//;p;q;}' notes.txt)
  echo "$first$others $RALPH_STORY" >notes.txt
}

case $RALPH_HAT:$prompt in
requirements:* | research:* | design:*) printf '# The %s\n\nPeople are greeted.\n' "$RALPH_HAT" | draft ;;
plan:*) { step 1 'Say hello' hello.txt && step 2 'Say goodbye' goodbye.txt; } | draft ;;
reviewer:*) say review.approved '1. met: it is there.' ;;
*'Write hello.txt'*) echo hello >hello.txt && say build.done 'Say hello' ;;
# It fails unless it builds on the step before.
*'Write goodbye.txt'*) sed s/hello/goodbye/ hello.txt >goodbye.txt && say build.done 'Say goodbye' ;;
*'make CI pass'*) rm -f breaks-ci && say build.done 'Mend CI' ;;
*'Use blue'*) echo blue >"$file" && say build.done 'Paint it blue' ;;
*'Ask which colour'*) echo primer >"$file" && say human.question 'Which colour?' ;;
*'found a bug'*) echo hello >"$file" && say build.done 'Greet' ;;
*'Fail the gate'*) echo BUG >"$file" && say build.done 'Greet, badly' ;;
*'Extend the notes'*) extend_notes && say build.done "Note $RALPH_STORY" ;;
*'Fail CI'*) echo hello >"$file" && touch breaks-ci && say build.done 'Greet' ;;
*) say build.blocked 'The prompt has no story that this agent knows.' ;;
esac
