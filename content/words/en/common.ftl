# Words that several features share. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
# A line that continues a message cannot begin with * [ or a full stop, so such a line begins with {""}.

coins =
    { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
money = Coins
    .aliases = Ymir coins, gold coins, money, cash
purse = 🪙 { coins }
goods-coins = 🪙 **{ coins }**
item-count = { $item } × **{ $count }**
item-label = { $count } { $item }
item-retired = 📦 { $id } (retired)
weight-grams = { $grams } g
weight-kilograms = { $kilograms } kg
weight-tonnes = { $tonnes } t
you-have = you have { $count }
pick-one = Choose one

link-places = Places
link-bag = Bag
link-shop = Store
link-sell = Sell
link-potions = Craft potions
link-stories = Stories
link-own-stories = Write your own
link-write = Write it here
link-character = Character
link-adventure = Adventure
link-supplies = Use an item
link-avatar = Avatar
link-choose-power = Choose a power
link-orders = Orders
link-journal = Journal
link-leaderboard = Leaderboard
link-expedition = Expedition
link-alone = On my own
link-friends = With friends
link-serial = A page a day
link-plan-night = Plan a game night
link-cauldron = Cauldron
link-profile = Profile
link-forecast = Forecast
link-gear = Outfitter
link-trade = Trade
link-cast = Cast a line
link-cancel = Cancel
link-go-to = Go to { $place }
link-previous = Previous
link-more = More

## Typed text that is not understood

# What a player may type for an amount, beside digits and the English words. Each is a list, with commas between.
# "numbers" counts up from one, "tens" from twenty and "hundreds" from a hundred, each as far as the language has single
# words, with a / between forms of one number. "and" may join them. "after" may follow an amount: "half of my tuna".
# "slang" is loose words for an amount, money or goods. They are asked about, and never taken for the start of a name.
amount-words =
    .all = all, max, everything
    .half = half
    .numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve/dozen/a dozen, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
    .tens = twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
    .hundreds = hundred/a hundred
    .thousand = thousand, a thousand
    .and = and
    .after = of, my, the
    .slang = grand, gran, g, gs, gp, kk, buck, quid, dollar, mil, mill, million, stack, couple, few, some, lots, bunch, rest
amount-rule = A quantity is a whole number from 1 to { $most }, such as `3`, `1,500` or `2k`, or else `half` or `all`.
unclear-amount =
    { $problem ->
        [several] 🔢 “{ $typed }” names different quantities. Give just one. Nothing changed.
        [separator] 🔢 “{ $typed }” is one number in some countries, and another in others. Write it in plain digits. Nothing changed.
        [slang] 🔢 “{ $typed }” could mean several things. How many, and of what? Give a number and a name, such as `3 tuna`. Nothing changed.
       *[unreadable] 🔢 I can't read “{ $typed }”. { amount-rule } Nothing changed.
    }
unclear-name = “{ $typed }” is not enough to go on. Which do you mean?
unknown-name = I don't know “{ $typed }”, so nothing changed. The nearest are:
missing-name = Of what? Give its name as well. Nothing changed.

## When things go wrong

guest-notice = -# That panel is another player's. This one is all yours.
refusal-outdated = That control is out of date, so nothing happened. Carry on from here:
refusal-too-late = ⏳ That arrived after newer actions of yours, so it was skipped. Nothing was spent.
form-retry = Back to the form
form-late = ⏳ That took too long for Discord to open the form. Nothing has changed.
    .open = Open the form
failure-flood = ⏳ Easy there! So many of your actions are waiting that this one was skipped. Try again in a moment.
failure-own-record =
    { $reason ->
        [newer] ⚠️ Your save comes from a newer version of Geffen, so nothing was done and it has been left exactly as it is. Please tell this bot's host.
       *[damaged] ⚠️ Your save is damaged, so nothing was done and it has been left exactly as it is. Please tell this bot's host, who may be able to mend it. `/data export` sends you its text, and `/data delete` removes it so that you can start again.
    }
failure-other-record =
    { $reason ->
        [newer] ⚠️ Another save that this needs comes from a newer version of Geffen, so nothing was done and it has been left exactly as it is. Please tell this bot's host.
       *[damaged] ⚠️ Another save that this needs is damaged, so nothing was done and it has been left exactly as it is. Please tell this bot's host.
    }
failure-unreachable = ⚠️ The saves can't be reached just now, so nothing was changed. Try again in a moment.
failure-uncertain = ⚠️ Something went wrong, and I can't confirm that this was saved. Check before you try again.
failure-reference = -# Reference for the host: { $reference }
discord-refused-file = ⚠️ Discord refused the file here. Try again in a DM with the bot, or ask this bot's host to send it to you.
discord-refused-answer = ⚠️ Discord refused to show the answer, perhaps because of this server's AutoMod. Whatever you did still counts, so check before you try again.
private-answer-follows = 🔒 A private answer follows. If it doesn't arrive, check whether the command worked before you try again.
forced-private = -# 🔒 Friends can't see this: this channel keeps your own apps' replies private. To play together, ask an admin to add Geffen to the server or to allow **Use External Apps**.
    .label = Friends can't see this: this channel keeps your own apps' replies private
