with:
  text:
    - "{Who} estava com {other}."
    - "{Who} passou a noite com {other}."
    - "{Who} estava junto com {other}."
    - "{Who} estava no mesmo lugar que {other}."
    - "{Who} esteve a noite toda com {other}."
    - "{Who} esteve com {other} até de manhã."
at:
  text:
    - "{Who} estava {at}."
    - "{Who} passou a noite {at}."
    - "{Who} esteve {at} a noite inteira."
    - "{Who} estava {at} ontem à noite."
    - "{Who} esteve a noite toda {at}."
    - "{Who} ficou {at} até de manhã."
smelt:
  text:
    - "{Who} levava algo com cheiro de {smell}."
    - "{Who} carregava algo com cheiro de {smell}."
    - "{Who} tinha algo que cheirava a {smell}."
    - "O que {who} levava tinha cheiro de {smell}."
    - "{Who} levava algo que cheirava a {smell}."
    - "O que {who} carregava cheirava a {smell}."
either:
  text:
    - "{Who} estava {at} ou {or}."
    - "{Who} passou a noite {at} ou {or}."
    - "{Who} estava {at} ou {or} ontem à noite."
    - "{Who} esteve {at} ou {or}."
    - "{Who} estava {at}, ou então {or}."
    - "{Who} passou a noite {at}, ou então {or}."
had:
  text:
    - "{Who} levava {thing}."
    - "{Who} carregava {thing}."
    - "{Who} tinha {thing}."
    - "{Who} levava {thing} ontem à noite."
    - "{Who} carregou {thing} a noite toda."
    - "{Who} passou a noite carregando {thing}."
lacked:
  text:
    - "{Who} não levava {thing}."
    - "{Who} não carregava {thing}."
    - "{Who} não tinha {thing}."
    - "{Who} não levava {thing} ontem à noite."
    - "{Who} não carregou {thing} em momento algum."
    - "Não era {who} quem levava {thing}."
dropped:
  text:
    - "Um suspeito levava {thing} {at}."
    - "Um suspeito carregava {thing} {at}."
    - "Um suspeito tinha {thing} {at}."
    - "{At}, um suspeito levava {thing}."
    - "Um dos suspeitos tinha {thing} {at}."
    - "Um suspeito estava {at} com {thing}."
empty:
  text:
    - "Nenhum suspeito estava {at}."
    - "Nenhum suspeito passou a noite {at}."
    - "Nenhum suspeito esteve {at}."
    - "Não havia nenhum suspeito {at}."
    - "Nem um suspeito sequer esteve {at}."
    - "Nenhum dos suspeitos estava {at}."
whiff:
  text:
    - "{At}, um suspeito levava algo com cheiro de {smell}."
    - "{At}, um suspeito carregava algo com cheiro de {smell}."
    - "{At}, um suspeito tinha algo que cheirava a {smell}."
    - "O que um suspeito levava {at} tinha cheiro de {smell}."
    - "{At}, um suspeito levava algo que cheirava a {smell}."
    - "Um suspeito estava {at} com algo que cheirava a {smell}."
clean:
  text:
    - "O crime não foi cometido {at}."
    - "O crime não aconteceu {at}."
    - "O crime não ocorreu {at}."
    - "O crime de ontem à noite não foi {at}."
    - "O crime não foi {at}."
    - "O crime não se deu {at}."
absent:
  text:
    - "{Who} não estava {at}."
    - "{Who} não passou a noite {at}."
    - "{Who} não esteve {at} durante a noite."
    - "{Who} não estava {at} ontem à noite."
    - "{Who} não esteve {at} em momento algum."
    - "{Who} não esteve {at}."
crowd:
  text:
    - "Pelo menos dois suspeitos estavam {at}."
    - "Pelo menos dois suspeitos passaram a noite {at}."
    - "Dois ou mais suspeitos estiveram {at}."
    - "Havia pelo menos dois suspeitos {at}."
    - "Dois ou mais suspeitos estavam {at}."
    - "Havia mais de um suspeito {at}."
