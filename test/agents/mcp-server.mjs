import { createInterface } from 'node:readline';

// An MCP server on standard input and output. Its one tool tells the variable WORD.

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'word', version: '1' },
    },
    'tools/list': {
      tools: [{ name: 'tell', description: 'Tells the word.', inputSchema: { type: 'object', properties: {} } }],
    },
    'tools/call': { content: [{ type: 'text', text: `The word is ${process.env.WORD}` }] },
  };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
}
