# The bare fact under a clue and on the board. Each kind has six wordings, with the same slots and at most 60 characters around them.
# A case takes the same position from every list, so each position keeps to one manner.
# Forgeries use them too, so none may vouch for itself, as "Confirmed:" would.
with:
  text:
    - "{Who} was with {other}."
    - "{Who} and {other} were together."
    - "{Who} kept {other} company."
    - "{Who} and {other} were in the same place."
    - "{Who} was with {other} all night."
    - "{Who} had {other} for company."
at:
  text:
    - "{Who} was {at}."
    - "{Who} spent the night {at}."
    - "{Who} was {at} the whole night."
    - "{Who} was {at} last night."
    - "{Who} was {at} all night."
    - "{Who} was {at} until morning."
smelt:
  text:
    - "{Who} carried something that smelt of {smell}."
    - "{Who} was carrying something that smelt of {smell}."
    - "{Who} had something that smelt of {smell}."
    - "What {who} carried smelt of {smell}."
    - "The thing that {who} carried smelt of {smell}."
    - "What {who} was carrying smelt of {smell}."
either:
  text:
    - "{Who} was either {at} or {or}."
    - "{Who} spent the night either {at} or {or}."
    - "{Who} was {at} or {or} last night."
    - "{Who} was {at} or {or}."
    - "{Who} was {at}, or else {or}."
    - "{Who} spent the night {at} or {or}."
had:
  text:
    - "{Who} carried {thing}."
    - "{Who} was carrying {thing}."
    - "{Who} had {thing}."
    - "{Who} carried {thing} last night."
    - "{Who} carried {thing} all night."
    - "{Who} spent the night carrying {thing}."
lacked:
  text:
    - "{Who} did not carry {thing}."
    - "{Who} was not carrying {thing}."
    - "{Who} did not have {thing}."
    - "{Who} did not carry {thing} last night."
    - "{Who} never carried {thing}."
    - "{Who} was not the one with {thing}."
dropped:
  text:
    - "A suspect {at} carried {thing}."
    - "A suspect {at} was carrying {thing}."
    - "A suspect {at} had {thing}."
    - "A suspect carried {thing} {at}."
    - "One of the suspects had {thing} {at}."
    - "A suspect was {at} with {thing}."
empty:
  text:
    - "None of the suspects was {at}."
    - "No suspect spent the night {at}."
    - "There was no suspect {at}."
    - "There were no suspects {at}."
    - "Not one suspect was {at}."
    - "No suspect was {at}."
whiff:
  text:
    - "A suspect {at} carried something that smelt of {smell}."
    - "A suspect {at} was carrying something that smelt of {smell}."
    - "A suspect {at} had something that smelt of {smell}."
    - "Something that a suspect carried {at} smelt of {smell}."
    - "One of the suspects had something {at} that smelt of {smell}."
    - "A suspect was {at} with something that smelt of {smell}."
clean:
  text:
    - "The crime was not done {at}."
    - "The crime did not happen {at}."
    - "The crime did not take place {at}."
    - "Last night's crime was not done {at}."
    - "The crime was not committed {at}."
    - "The crime did not occur {at}."
absent:
  text:
    - "{Who} was not {at}."
    - "{Who} did not spend the night {at}."
    - "{Who} was not {at} at any time."
    - "{Who} was not {at} last night."
    - "{Who} was never {at}."
    - "{Who} was not {at} during the night."
crowd:
  text:
    - "At least two suspects were {at}."
    - "At least two suspects spent the night {at}."
    - "Two or more suspects were {at}."
    - "There were at least two suspects {at}."
    - "Two or more of the suspects were {at}."
    - "More than one suspect was {at}."
