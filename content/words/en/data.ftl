command-data = What is stored about you
    .export = Get a private copy of everything stored about you
    .delete = Delete everything stored about you, after confirming
    .help = Your save follows you to every server. `/data export` sends you a copy, and `/data delete` removes it.

privacy-title = ## 🔒 Privacy
privacy-stored = **Stored:** your Discord user id, your game (coins, bag, character and its name, stories, journal), when you last played, the ids of the servers where you play and your display name in each, your votes, answers and secret roles in shared stories, your time zone if you give it, your answers and results for game nights, your votes and errands in a daily serial, your lines in tales, your reports, your expeditions, mysteries and gifts to a cauldron, your drafts in `/write`, any stories that you send in, your recent trade offers, anything that a server’s managers or the host decide about you, and changes that you make as a manager.
    {""}**Never stored:** your avatar or your messages. The bot cannot read messages at all.
privacy-use = It is used only to run the game, and is kept until you delete it. Only a ban or a managers’ measure outlasts that. Other players see what you play in public, and your name and scores on their server’s leaderboard. Whoever hosts this bot can read the saves, and may keep backups and error logs with your user id for a while; Discord's terms ask them to encrypt all that, to delete it when you ask, and to hear your reports of problems.
data-export = Export my data
data-delete = Delete my data
data-beyond-reach = Something that you share with another player, such as a vote or a trade offer, is damaged and beyond reach. The host has been told. Ask again once it is mended.

export-title = ## 📄 Your data
export-whole = This is everything stored about you.
export-without-stories = This is everything but your stories' files, which together are too large for Discord. Download each under **Write your own** in `/story`.
export-empty = Nothing is stored about you. The file has the values that a newcomer starts with.

erase-confirm =
    ## 🗑️ Delete everything?
    This removes your { coins }, bag, character, stories, records, offers and votes, and any stories that you have drafted or sent in, on every server. It cannot be undone.
    .button = Delete everything
erase-confirm-damaged =
    ## 🗑️ Delete everything?
    Your save is damaged, and this bot’s host may be able to mend it. This removes it instead, with your offers, votes and any stories that you have drafted or sent in, on every server, so that you can start again. It cannot be undone.
erased = Everything about you is deleted. Geffen has forgotten you, and will be pleased to meet you.
erased-game = Your game is deleted.
erased-kept =
    { $kind ->
        [ban] The host’s ban is kept, with your user id and its date.
        [server] What a server’s managers have decided about you is kept, with your user id.
       *[other] A record that names your user id is kept. `/data export` shows it.
    }

refusal-banned = 🚫 The host of this bot has banned you from playing. `/data export` and `/data delete` still work.
