# The fault run's agent. What it does follows from its prompt and its files alone, so an iteration that is run again
# does the same. Usage: sh agent.sh <journal>
prompt=$(cat)
# A worker that is killed as it starts the agent sends no prompt, and that is no iteration.
[ -n "$prompt" ] || exit 1
done_before=$(printf '%s\n' "$prompt" | sed -nE 's/^([0-9]+)\. (builder|reviewer): .*/\1/p' | tail -n 1)
echo "ran $RALPH_STORY $((${done_before:-0} + 1))" >>"$1"
file=story-$RALPH_STORY.txt
say() { printf '>>> EVENT: %s\n%s\n' "$1" "$2"; }

case $RALPH_HAT:$prompt in
reviewer:*) say review.approved '1. met: it is there.' ;;
*'make CI pass'*) rm -f breaks-ci && say build.done 'Mend CI' ;;
*'Use blue'*) echo blue >"$file" && say build.done 'Paint it blue' ;;
*'Ask which colour'*) echo primer >"$file" && say human.question 'Which colour?' ;;
*'found a bug'*) echo hello >"$file" && say build.done 'Greet' ;;
*'Fail the gate'*) echo BUG >"$file" && say build.done 'Greet, badly' ;;
*'Extend the notes'*) sed -i -E "1s/( $RALPH_STORY)?\$/ $RALPH_STORY/" notes.txt && say build.done "Note $RALPH_STORY" ;;
*'Fail CI'*) echo hello >"$file" && touch breaks-ci && say build.done 'Greet' ;;
*) say build.blocked 'The prompt has no story that this agent knows.' ;;
esac
