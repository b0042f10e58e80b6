with:
  text:
    - "{Who} estuvo con {other}."
    - "Anoche {who} estuvo con {other}."
    - "Toda la noche: {who} con {other}."
    - "Sabemos que {who} estuvo con {other}."
    - "Confirmado: {who} estuvo con {other}."
    - "Resulta que {who} estuvo con {other}."
at:
  text:
    - "{Who} estuvo {at}."
    - "Anoche {who} estuvo {at}."
    - "{At} toda la noche: {who}."
    - "Sabemos que {who} estuvo {at}."
    - "Confirmado: {who} estuvo {at}."
    - "Resulta que {who} estuvo {at}."
smelt:
  text:
    - "{Who} llevaba algo que olía a {smell}."
    - "Anoche {who} llevaba algo que olía a {smell}."
    - "Llevaba algo con olor a {smell}: {who}."
    - "Sabemos que {who} llevaba algo que olía a {smell}."
    - "Confirmado: lo que llevaba {who} olía a {smell}."
    - "Resulta que {who} llevaba algo que olía a {smell}."
either:
  text:
    - "{Who} estuvo o {at} o {or}."
    - "Anoche {who} estuvo o {at} o {or}."
    - "O {at} o {or}: {who}."
    - "Sabemos que {who} estuvo o {at} o {or}."
    - "Confirmado: {who} estuvo o bien {at} o bien {or}."
    - "Resulta que {who} estuvo o {at} o {or}."
had:
  text:
    - "{Who} llevaba {thing}."
    - "Anoche {who} llevaba {thing}."
    - "Llevaba {thing}: {who}."
    - "Sabemos que {who} llevaba {thing}."
    - "Confirmado: {who} llevaba {thing}."
    - "Resulta que {who} llevaba {thing}."
lacked:
  text:
    - "{Who} no llevaba {thing}."
    - "Anoche {who} no llevaba {thing}."
    - "No llevaba {thing}: {who}."
    - "Sabemos que {who} no llevaba {thing}."
    - "Confirmado: {who} no llevaba {thing}."
    - "Resulta que {who} no llevaba {thing}."
dropped:
  text:
    - "{At}, alguien llevaba {thing}."
    - "Anoche, {at}, alguien llevaba {thing}."
    - "{At}: alguien con {thing}."
    - "Sabemos que {at} alguien llevaba {thing}."
    - "Confirmado: {at}, alguien llevaba {thing}."
    - "Resulta que {at} alguien llevaba {thing}."
empty:
  text:
    - "Ningún sospechoso estuvo {at}."
    - "Anoche no hubo ningún sospechoso {at}."
    - "{At}: ningún sospechoso en toda la noche."
    - "Sabemos que ningún sospechoso estuvo {at}."
    - "Confirmado: ningún sospechoso estuvo {at}."
    - "Resulta que ningún sospechoso estuvo {at}."
whiff:
  text:
    - "{At}, alguien llevaba algo que olía a {smell}."
    - "Anoche, {at}, alguien llevaba algo que olía a {smell}."
    - "{At}: alguien con algo que olía a {smell}."
    - "Sabemos que {at} alguien llevaba algo que olía a {smell}."
    - "Confirmado: {at}, alguien llevaba algo que olía a {smell}."
    - "Resulta que {at} alguien llevaba algo que olía a {smell}."
clean:
  text:
    - "El delito no se cometió {at}."
    - "El delito de anoche no se cometió {at}."
    - "{At}: allí no se cometió el delito."
    - "Sabemos que el delito no se cometió {at}."
    - "Confirmado: el delito no tuvo lugar {at}."
    - "Resulta que el delito no se cometió {at}."
absent:
  text:
    - "{Who} no estuvo {at}."
    - "Anoche {who} no estuvo {at}."
    - "No estuvo {at}: {who}."
    - "Sabemos que {who} no estuvo {at}."
    - "Confirmado: {who} no estuvo {at}."
    - "Resulta que {who} no estuvo {at}."
crowd:
  text:
    - "Al menos dos sospechosos estuvieron {at}."
    - "Anoche hubo al menos dos sospechosos {at}."
    - "{At}: dos sospechosos o más."
    - "Sabemos que hubo al menos dos sospechosos {at}."
    - "Confirmado: dos o más sospechosos estuvieron {at}."
    - "Resulta que hubo al menos dos sospechosos {at}."
