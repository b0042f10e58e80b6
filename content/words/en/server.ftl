refusal-managers-only = 🛠️ That is for those who have **Manage Server** in a server.
refusal-wrong-channel = 🧭 Geffen plays in another channel of this server. Nothing was spent.
refusal-barred-here = 🚧 This server's managers have barred you from trades and shared stories here. Your own game goes on, and `/story` with `mode: private` still works.
