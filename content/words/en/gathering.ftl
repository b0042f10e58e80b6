people-and-more = { $names } and { $count } more

## A lobby

gathering-seats = **The party**, { $count } of { $most }
    .open = **The party**: { $count }
gathering-host = host
gathering-starting = ⏳ Starting { $when }, or as soon as everybody has pressed.
gathering-join = Join
gathering-start = Start
gathering-leave = Leave
gathering-off = 🏮 The game is off. The sandwiches will keep.

## Under any round

gathering-picked = -# ✅ { $count } of { $seats } have picked
    .closing = closes { $when }
gathering-own = My pick
gathering-refresh = Refresh
gathering-back = ➡️ **The game itself is here:** { $link }
gathering-pause = Pause
gathering-resume = Resume
gathering-more = More time
gathering-move-down = Move down
gathering-paused = ⏸️ **Paused.** You can still pick, but nothing is decided until { $host }, or most of you, press **Resume**.
gathering-requested =
    { $pace ->
        [pause] -# ⏸️ Asking for a pause: { $count } of the { $needed } needed. { $host } can do it alone.
        [resume] -# ▶️ Ready to go on: { $count } of the { $needed } needed. { $host } can do it alone.
       *[more] -# ⏱️ Asking for more time: { $count } of the { $needed } needed. { $host } can do it alone.
    }
gathering-late = -# ⏱️ Not counted, because the buttons had just changed: { $names }
gathering-notice =
    { $notice ->
        [edited] -# ✏️ The choices have just been edited, so the votes so far were cleared. Please vote again.
        [barred] -# 🚪 A manager has taken somebody out of this game.
       *[away] -# 🔌 Geffen was away for a while, so this round has its full time again.
    }
gathering-stopped =
    { $why ->
        [wrong-channel] 🚧 The managers have closed this channel to Geffen, so the game is on hold. Type its command in a channel that is open, and it goes on there.
        [content-gone] { refusal-content-gone }
        [host-barred] 🚧 A manager has barred this game's host, so it has stopped here.
       *[other] 🚧 This story has been taken off the shelf, so it has stopped here.
    }
gathering-stale = -# The game's own message can no longer update by itself here. **Move down** shows how things stand.
gathering-pointer =
    { $why ->
        [done] ✅ Done. The game's own message shows how things stand.
        [private] 📖 This story is now being read in private.
        [again] 🔁 This has begun again in a newer message. Votes and any secret roles start afresh.
       *[moved] ⬇️ This goes on in a newer message, and every vote and pick has moved with it.
    }

refusal-game-gone = 🏁 That game is over, and has been cleared away.
refusal-content-gone = 🚧 The host has changed the game's content, so this can't go on. Start another.
refusal-private-game = 📖 That story is now being read in private. Start one of your own with `/story`.
refusal-game-elsewhere = 🚪 That game has gone to another channel. Its host can bring it back.
refusal-game-begun-again = 🔁 That has begun again since the button was shown, so nothing changed.
refusal-would-hide = 🔒 Discord keeps Geffen's answers to you private here, so moving the game would hide it from everybody else. Ask a friend to.
refusal-host-barred = 🚧 That game's host is barred from shared play here, so it has stopped.
refusal-not-seated = 🪑 You are not in that game just now. If it has yet to start, press **Join**.
refusal-seats-full = 🪑 That game has { $most } people already, which is all that it can hold.
refusal-already-started = 🏃 That game has started, and you are not in it. Watch, or call one of your own.
refusal-too-few-seated = 🪑 This game needs at least { $least } people. Get a friend to press **Join**.
refusal-vote-open =
    🗳️ Only the host can close a vote early.
    -# Deadline: { $when }
refusal-no-votes = 🗳️ There are no votes to count yet. Press a choice first.
refusal-typed-too-late = ✏️ That was for a round that has ended, so nobody has seen it. The game's own message shows what is asked now.
refusal-bad-word =
    { $fault ->
        [empty] ✏️ That answer is blank. Press the button and try again.
        [link] ✏️ That looks like a link, and Geffen can't repeat one. Press the button and try other words.
       *[too-long] ✏️ An answer has at most { $most } characters. Press the button and try a shorter one.
    }
