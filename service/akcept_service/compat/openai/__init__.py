"""The OpenAI chat API, for front ends such as Open WebUI and LibreChat."""
