# A /tale round's prompt, of at most 130 characters. `needs` is nothing, ending (last round), character ({character}), item
# ({player}, {thing}) or fish ({player}, {thing}, {weight}). A slot is a bare name: nothing may agree with it, not even an article.
five-words:
  needs: nothing
  text: Say what happens next in exactly five words.
only-speech:
  needs: nothing
  text: Write only what somebody says out loud.
sound-effect:
  needs: nothing
  text: Include a sound effect, in CAPITALS.
unfortunately:
  needs: nothing
  text: Begin with “Unfortunately”.
good-news:
  needs: nothing
  text: Begin with “Luckily”, about something that is not lucky at all.
animal-enters:
  needs: nothing
  text: Bring in an animal with a job.
confession:
  needs: nothing
  text: Have somebody pick this terrible moment to confess something tiny.
nature-film:
  needs: nothing
  text: Whisper the next bit like the narrator of a wildlife film.
object-speaks:
  needs: nothing
  text: An object has kept quiet long enough. Let it speak.
make-it-rhyme:
  needs: nothing
  text: Make it rhyme. Badly is fine.
headline:
  needs: nothing
  text: Tell the next bit as a newspaper headline.
terrible-plan:
  needs: nothing
  text: Somebody has a plan. It is a dreadful plan. What is it?
on-your-left:
  needs: nothing
  text: Look to your left. Put the first thing you see into the story.
last-meal:
  needs: nothing
  text: The last thing that you ate is now vital to the plot. Work it in.
in-disguise:
  needs: nothing
  text: Reveal that somebody has been in disguise all along.
tiny-problem:
  needs: nothing
  text: Treat a very small problem as a catastrophe.
relative-arrives:
  needs: nothing
  text: Somebody's relative turns up, with opinions.
sports-commentary:
  needs: nothing
  text: Describe what happens next like a sports commentator.
broken-rule:
  needs: nothing
  text: Somebody has just broken a very odd law. Say which.
word-from-sponsor:
  needs: nothing
  text: Interrupt the story with an advertisement.
grand-entrance:
  needs: character
  text: Give {character} an entrance that nobody will forget.
blame-them:
  needs: character
  text: Find a way to blame it all on {character}.
to-the-rescue:
  needs: character
  text: Send {character} to the rescue, with entirely the wrong equipment.
hiding-place:
  needs: character
  text: Find {character} hiding somewhere ridiculous, and give the excuse.
secret-talent:
  needs: character
  text: Give {character} a useless talent, and the perfect moment for it.
worst-advice:
  needs: character
  text: Ask {character} for advice. Write down the answer, however bad.
fish-from-sky:
  needs: fish
  text: >-
    Drop this out of the sky: the record catch of {player} ({thing}, {weight}).
fish-witness:
  needs: fish
  text: >-
    Call a surprise witness, once landed by {player}: {thing}, {weight}.
fish-revenge:
  needs: fish
  text: >-
    The past is back for revenge, and it is wet. Bring in this catch by {player}: {thing}, {weight}.
fish-in-charge:
  needs: fish
  text: >-
    Put the story under new management: {thing}, {weight}, caught by {player}.
fish-as-tool:
  needs: fish
  text: >-
    Send for a hero. Make do with this, on loan from {player}: {thing}, {weight}.
fish-smuggled:
  needs: fish
  text: >-
    Somebody has something under their coat. Explain it: {thing}, {weight}, property of {player}.
item-saves-day:
  needs: item
  text: >-
    We have been through a bag belonging to {player}. Save the day with this: {thing}.
item-misused:
  needs: item
  text: >-
    Borrow this from {player} and use it in quite the wrong way: {thing}.
item-bribe:
  needs: item
  text: >-
    Have somebody attempt a bribe with this, kindly supplied by {player}: {thing}.
item-prophecy:
  needs: item
  text: >-
    An ancient prophecy mentions one thing, last seen with {player}: {thing}. Work it in.
item-present:
  needs: item
  text: >-
    A present arrives from {player} at the worst moment. Inside: {thing}. What now?
item-worse:
  needs: item
  text: >-
    Announce a fearsome secret weapon. Then unveil this, courtesy of {player}: {thing}.
end-happily:
  needs: ending
  text: End the story happily, for the wrong person.
end-with-moral:
  needs: ending
  text: End the story with a moral that is no use to anybody.
end-who-did-it:
  needs: ending
  text: End the story by revealing who was behind it all, and their very petty reason.
end-years-later:
  needs: ending
  text: End the story, beginning with “Years later”.
end-last-word:
  needs: ending
  text: End the story by giving somebody the last word, out loud.
end-thats-why:
  needs: ending
  text: End the story, beginning with “And that is why”.
