"""The part of the Agent Server API that `langgraph-sdk` and agent-chat-ui use."""
