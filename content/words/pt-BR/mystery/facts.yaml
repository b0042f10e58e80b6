with:
  text:
    - "{Who} estava com {other}."
    - "Ontem à noite, {who} estava com {other}."
    - "A noite toda: {who} com {other}."
    - "Sabemos que {who} estava com {other}."
    - "Confirmado: {who} estava com {other}."
    - "Descobrimos que {who} estava com {other}."
at:
  text:
    - "{Who} estava {at}."
    - "Ontem à noite, {who} estava {at}."
    - "{At} a noite toda: {who}."
    - "Sabemos que {who} estava {at}."
    - "Confirmado: {who} estava {at}."
    - "Descobrimos que {who} estava {at}."
smelt:
  text:
    - "{Who} levava algo com cheiro de {smell}."
    - "Ontem à noite, {who} levava algo com cheiro de {smell}."
    - "Levava algo com cheiro de {smell}: {who}."
    - "Sabemos que {who} levava algo com cheiro de {smell}."
    - "Confirmado: o que {who} levava tinha cheiro de {smell}."
    - "Descobrimos que {who} levava algo com cheiro de {smell}."
either:
  text:
    - "{Who} estava ou {at} ou {or}."
    - "Ontem à noite, {who} estava ou {at} ou {or}."
    - "Ou {at} ou {or}: {who}."
    - "Sabemos que {who} estava ou {at} ou {or}."
    - "Confirmado: {who} estava ou {at} ou {or}."
    - "Descobrimos que {who} estava ou {at} ou {or}."
had:
  text:
    - "{Who} levava {thing}."
    - "Ontem à noite, {who} levava {thing}."
    - "Levava {thing}: {who}."
    - "Sabemos que {who} levava {thing}."
    - "Confirmado: {who} levava {thing}."
    - "Descobrimos que {who} levava {thing}."
lacked:
  text:
    - "{Who} não levava {thing}."
    - "Ontem à noite, {who} não levava {thing}."
    - "Não levava {thing}: {who}."
    - "Sabemos que {who} não levava {thing}."
    - "Confirmado: {who} não levava {thing}."
    - "Descobrimos que {who} não levava {thing}."
dropped:
  text:
    - "{At}, alguém levava {thing}."
    - "Ontem à noite, {at}, alguém levava {thing}."
    - "{At}: alguém com {thing}."
    - "Sabemos que {at} alguém levava {thing}."
    - "Confirmado: {at}, alguém levava {thing}."
    - "Descobrimos que {at} alguém levava {thing}."
empty:
  text:
    - "Nenhum suspeito estava {at}."
    - "Ontem à noite, não havia nenhum suspeito {at}."
    - "{At}: nenhum suspeito a noite toda."
    - "Sabemos que nenhum suspeito estava {at}."
    - "Confirmado: nenhum suspeito estava {at}."
    - "Descobrimos que nenhum suspeito estava {at}."
whiff:
  text:
    - "{At}, alguém levava algo com cheiro de {smell}."
    - "Ontem à noite, {at}, alguém levava algo com cheiro de {smell}."
    - "{At}: alguém levando algo com cheiro de {smell}."
    - "Sabemos que {at} alguém levava algo com cheiro de {smell}."
    - "Confirmado: {at}, alguém levava algo com cheiro de {smell}."
    - "Descobrimos que {at} alguém levava algo com cheiro de {smell}."
clean:
  text:
    - "O crime não foi cometido {at}."
    - "O crime de ontem à noite não foi cometido {at}."
    - "{At}: o crime não foi lá."
    - "Sabemos que o crime não foi cometido {at}."
    - "Confirmado: o crime não ocorreu {at}."
    - "Descobrimos que o crime não foi cometido {at}."
absent:
  text:
    - "{Who} não estava {at}."
    - "Ontem à noite, {who} não estava {at}."
    - "Não estava {at}: {who}."
    - "Sabemos que {who} não estava {at}."
    - "Confirmado: {who} não estava {at}."
    - "Descobrimos que {who} não estava {at}."
crowd:
  text:
    - "Pelo menos dois suspeitos estavam {at}."
    - "Ontem à noite, havia pelo menos dois suspeitos {at}."
    - "{At}: dois suspeitos ou mais."
    - "Sabemos que pelo menos dois suspeitos estavam {at}."
    - "Confirmado: dois ou mais suspeitos estavam {at}."
    - "Descobrimos que havia pelo menos dois suspeitos {at}."
