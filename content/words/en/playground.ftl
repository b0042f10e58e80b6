# The playground's own page. Where it imitates Discord, use the words of Discord's client in your language.

## Around the channel

playground-title = Geffen playground
playground-about = The real bot, on this computer. Nothing goes to Discord.
playground-channels = Channels
playground-server = { $server } server
playground-players = Playing as
    .manager = Manager
    .hint = Each player has their own save and language. Switch to try playing with friends.
playground-language = Language
    .whose = { $player }’s language
playground-welcome = Welcome to #{ $channel }
    .begin = Type or click { $command } to begin. Type / to see every command.

## Skipping time. The short forms are for a phone, where there is room for about six letters.

playground-time = Time
    .real = Real time
    .ahead = { $span } ahead
playground-minute = +1 minute
    .short = +1 min
    .count = { $count } min
playground-hour = +1 hour
    .short = +1 h
    .count = { $count } h
playground-day = +1 day
    .short = +1 d
    .count = { $count } d

## Messages and forms

playground-messages = Messages
playground-used = { $player } used { $command }
playground-app = APP
playground-thinking = Geffen is thinking…
playground-private = Only you can see this
    .dismiss = Dismiss message
playground-unknown =
    .user = unknown-user
    .channel = unknown
    .component = The playground cannot draw a component of type { $type }.
playground-picture = Picture
playground-select = Make a selection
    .confirm = Confirm
playground-form =
    .optional = (optional)
    .cancel = Cancel
    .submit = Submit

## Typing a command

playground-line = Command
    .hint = Type / for commands
    .send = Send
playground-suggestions = Suggestions
    .commands = Commands
    .none = No command matches
playground-true = True
playground-false = False
playground-not-command = That is not a command. Type / to see them all.
playground-option =
    .stray = { $command } has no option for “{ $text }”.
    .missing = { $command } needs its { $option } option.
    .not-listed = { $option } must be one of: { $choices }.
    .too-long =
        { $most ->
            [one] { $option } takes at most { $most } character.
           *[other] { $option } takes at most { $most } characters.
        }
    .not-whole = { $option } must be a whole number.
    .too-low = { $option } must be at least { $least }.
    .too-high = { $option } must be at most { $most }.
    .typed-file = { $option } cannot be typed. Pick “{ playground-file }” above the line.
    .unknown-type = The playground cannot fill in { $option }, an option of type { $type }.
playground-file = Choose a file…
    .too-large = { $file } is too large. A file can be up to { $megabytes } MB.
    .unreadable = { $file } could not be read.

## Notices. A $detail comes from the system, in English.

playground-notice =
    .unanswered = The application did not respond.
    .offline = The playground is not running. This page reconnects when it starts again.
    .no-user = That user is not in the playground.
    .no-form = That form is no longer open.
    .no-message = That message is gone.
    .not-private = Only a private message can be dismissed.
    .time-unsaved = Time has not moved, because { $path } could not be saved: { $detail }
    .failed = That did not work: { $detail }
