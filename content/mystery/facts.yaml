# The bare fact under a clue and on the board. Each kind has six wordings, with the same slots and at most 60 characters around them.
# A case takes the same position from every list, so each position keeps to one manner.
with:
  text:
    - "{Who} was with {other}."
    - "Last night {who} and {other} were together."
    - "Together all night: {who} and {other}."
    - "We know that {who} was with {other}."
    - "Confirmed: {who} and {other} were together."
    - "It turns out that {who} was with {other}."
at:
  text:
    - "{Who} was {at}."
    - "Last night {who} was {at}."
    - "{At} all night: {who}."
    - "We know that {who} was {at}."
    - "Confirmed: {who} was {at}."
    - "It turns out that {who} was {at}."
smelt:
  text:
    - "{Who} carried something that smelt of {smell}."
    - "Last night {who} was carrying something that smelt of {smell}."
    - "Carrying something that smelt of {smell}: {who}."
    - "We know that {who} carried something that smelt of {smell}."
    - "Confirmed: the thing that {who} carried smelt of {smell}."
    - "It turns out that {who} carried something that smelt of {smell}."
either:
  text:
    - "{Who} was either {at} or {or}."
    - "Last night {who} was either {at} or {or}."
    - "Either {at} or {or}: {who}."
    - "We know that {who} was either {at} or {or}."
    - "Confirmed: {who} was either {at} or {or}."
    - "It turns out that {who} was either {at} or {or}."
had:
  text:
    - "{Who} carried {thing}."
    - "Last night {who} was carrying {thing}."
    - "Carrying {thing}: {who}."
    - "We know that {who} carried {thing}."
    - "Confirmed: {who} carried {thing}."
    - "It turns out that {who} carried {thing}."
lacked:
  text:
    - "{Who} did not carry {thing}."
    - "Last night {who} was not carrying {thing}."
    - "Not carrying {thing}: {who}."
    - "We know that {who} did not carry {thing}."
    - "Confirmed: {who} did not carry {thing}."
    - "It turns out that {who} did not carry {thing}."
dropped:
  text:
    - "A suspect {at} carried {thing}."
    - "Last night a suspect {at} was carrying {thing}."
    - "Carried by a suspect {at}: {thing}."
    - "We know that a suspect {at} carried {thing}."
    - "Confirmed: a suspect {at} carried {thing}."
    - "It turns out that a suspect {at} carried {thing}."
empty:
  text:
    - "None of the suspects was {at}."
    - "Last night there were no suspects {at}."
    - "{At}: no suspects all night."
    - "We know that none of the suspects was {at}."
    - "Confirmed: no suspect was {at}."
    - "It turns out that none of the suspects was {at}."
whiff:
  text:
    - "Something carried {at} smelt of {smell}."
    - "Last night something carried {at} smelt of {smell}."
    - "Carried by a suspect {at}: something that smelt of {smell}."
    - "We know that something carried {at} smelt of {smell}."
    - "Confirmed: something carried {at} smelt of {smell}."
    - "It turns out that something carried {at} smelt of {smell}."
clean:
  text:
    - "The crime was not done {at}."
    - "Last night's crime was not done {at}."
    - "{At}: not the scene of the crime."
    - "We know that the crime was not done {at}."
    - "Confirmed: the crime did not take place {at}."
    - "It turns out that the crime was not done {at}."
absent:
  text:
    - "{Who} was not {at}."
    - "Last night {who} was not {at}."
    - "Not {at}: {who}."
    - "We know that {who} was not {at}."
    - "Confirmed: {who} was not {at}."
    - "It turns out that {who} was not {at}."
crowd:
  text:
    - "At least two suspects were {at}."
    - "Last night there were at least two suspects {at}."
    - "{At}: two or more suspects."
    - "We know that at least two suspects were {at}."
    - "Confirmed: two or more suspects were {at}."
    - "It turns out that at least two suspects were {at}."
