// Codex gives its newest models one free-form tool, which runs JavaScript. The mock knows only function tools, so
// such a request is put to it as a shell tool's, and its call is turned back.

const SHELL = { type: 'function', name: 'exec_command', parameters: { type: 'object' } };

export const usesCodeMode = (body) => body.includes('"type":"additional_tools"');

export function asFunctionTools(body) {
  const request = JSON.parse(body);
  const input = request.input.flatMap((item) => {
    if (item.type === 'additional_tools') return [];
    if (item.type === 'custom_tool_call') return { ...item, type: 'function_call', arguments: '{}' };
    if (item.type !== 'custom_tool_call_output') return item;
    return { ...item, type: 'function_call_output', output: JSON.stringify(item.output) };
  });
  return JSON.stringify({ ...request, input, tools: [SHELL] });
}

/** The mock ends a response that was cut short as a complete one. OpenAI's reference has an event of its own for that. */
export function withIncompleteEvent(events) {
  return events.replace(/^event: response\.completed\ndata: (.*)$/m, (whole, json) => {
    const { response } = JSON.parse(json);
    const reason = { incomplete: 'max_output_tokens', failed: 'content_filter' }[response.status];
    const event = {
      type: 'response.incomplete',
      response: { ...response, status: 'incomplete', incomplete_details: { reason } },
    };
    return reason ? `event: ${event.type}\ndata: ${JSON.stringify(event)}` : whole;
  });
}

export function asCodeMode(events) {
  return events.replace(/^data: (\{"type":"response\.output_item\.done".*)$/gm, (line, json) => {
    const { item, ...event } = JSON.parse(json);
    if (item.type !== 'function_call') return line;
    const [namespace, name] = item.name.split('.');
    if (name) return `data: ${JSON.stringify({ ...event, item: { ...item, namespace, name } })}`;
    const { description: _, ...given } = JSON.parse(item.arguments);
    const input = `text(await tools.${item.name}(${JSON.stringify(given)}))`;
    const call = { type: 'custom_tool_call', id: item.id, call_id: item.call_id, name: 'exec', input };
    return `data: ${JSON.stringify({ ...event, item: call })}`;
  });
}
