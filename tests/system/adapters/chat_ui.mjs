// Drives `useStream` with the options that agent-chat-ui gives it, and prints what a person would see.

import { randomUUID } from "node:crypto";
import { useStream } from "@langchain/langgraph-sdk/react";
import React from "react";
import renderer from "react-test-renderer";

const [apiUrl, apiKey] = [process.argv[2], process.env.TOKEN];
const options = { streamMode: ["values"], streamSubgraphs: true, streamResumable: true };
const seen = {};
let stream;

function Chat() {
  const [threadId, onThreadId] = React.useState(null);
  stream = useStream({ apiUrl, apiKey, assistantId: "default", threadId, onThreadId, fetchStateHistory: true, onCustomEvent() {} });
  // The hook asks only for the stream modes that a component has read.
  return stream.messages.length;
}

async function submit(step, input, more = {}) {
  await React.act(() => stream.submit(input, { ...options, ...more }));
  seen[step] = { messages: stream.messages.map((each) => each.content), interrupt: stream.interrupt?.value, error: stream.error?.message };
}

const human = (text) => ({ messages: [{ id: randomUUID(), type: "human", content: [{ type: "text", text }] }] });
const before = (place) => ({ checkpoint: stream.getMessagesMetadata(stream.messages.at(place)).firstSeenState.parent_checkpoint });

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
await React.act(async () => renderer.create(React.createElement(Chat)));
await submit("first", human("/say раз"));
await submit("second", human("/say два"));
await submit("edited", human("/say три"), before(-2));
await submit("regenerated", undefined, before(-1));
await submit("ordered", human("Купи 10 лотов Сбера"));
await submit("approved", {}, { command: { resume: { decisions: [{ type: "approve" }] } } });

const [thread] = await stream.client.threads.search({ metadata: { graph_id: "default" }, limit: 100 });
seen.title = thread.values.messages[0].content;
const [run] = await stream.client.runs.list(thread.thread_id);
seen.joined = [];
for await (const part of stream.client.runs.joinStream(thread.thread_id, run.run_id, { lastEventId: "-1", streamMode: ["values", "custom"] })) {
  seen.joined.push(part.event);
}
console.log(JSON.stringify(seen));
