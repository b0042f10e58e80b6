command-trade = Offer a friend items or coins, for something or as a gift
    .friend = Who the offer is for
    .give = An item of yours, or coins
    .quantity = How many you give; 1 if left out
    .get = What you want for it; leave it out for a gift
    .get-quantity = How many you want; 1 if left out
    .help = `/trade` with a friend, or give a gift
trade-no-friend = 🤝 Who is it for? Add `friend`.
trade-with-bot = 🤝 Bots have no pockets. Pick a person.
trade-no-give = 🤝 What do you offer? Add `give`, with an item or coins.
trade-no-get = 🤝 You said how many you want, but not of what. Add `get`.
trade-get-share = 🤝 You can't see into their bag, so say how many you want to `get`.

trade-intro =
    ## 🤝 Trade
    In a channel that your friend can see, use `/trade` with `friend` and what you `give`. Add what you would `get`, or leave that out for a gift. Either side can be an item or coins:
    `/trade friend:@Name give:3 tuna get:100 coins`
trade-mine = **{ $number }. Your offer** · expiry: { $when }
trade-waiting = **{ $number }. Waiting for you** · expiry: { $when }
trade-withdraw = Withdraw { $number }

offer-title = ### 🤝 { $friend }, you have an offer
offer-side =
    { $ending ->
        [open] { $who } gives { $goods }
        [accepted] { $who } gave { $goods }
       *[other] { $who } would have given { $goods }
    }
offer-gift = A gift to { $friend }: nothing is asked in return
offer-footer = -# Only { $friend } can answer, and nothing moves unless they accept. Expiry: { $when }
offer-not-pinged = -# They were not pinged, because they have yet to answer an earlier offer. `/trade` lists this one for them.
offer-make-swap = Offer { $give } for { $want }
offer-make-gift = Offer { $give } as a gift
offer-accept = Accept
offer-accept-and-give = Accept and give { $goods }
offer-decline = Decline
offer-withdraw = Withdraw
offer-closed =
    { $ending ->
        [accepted] ### 🤝 Done! Both bags are updated.
        [declined] ### The offer was declined. Nothing moved.
        [withdrawn] ### The offer was withdrawn. Nothing moved.
       *[expired] ### This offer has ended or expired.
    }
offer-closed-before = -# It was over before the last press, which moved nothing.

refusal-own-offer = 🤝 You drive a hard bargain, but so do you. Pick somebody else.
refusal-too-new-to-give =
    🤝 Your save was too new to give anything away, though it can accept gifts.
    -# Old enough: { $when }
refusal-too-many-offers = 🤝 You have { $most } offers open. Withdraw one first.
refusal-too-many-pings = 🤝 You have made a great many offers that nobody has answered. Give them an hour.
refusal-not-your-offer = 🤝 Only { $friend } can answer that offer.
refusal-offer-uncovered = 🤝 They no longer have what they offered, so nothing moved.
refusal-cannot-trade-with = 🤝 That player can't trade here at the moment, so nothing changed hands.
