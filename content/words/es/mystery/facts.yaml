with:
  text:
    - "{Who} estuvo con {other}."
    - "{Who} pasó la noche con {other}."
    - "{Who} estuvo anoche con {other}."
    - "{Who} estuvo en el mismo lugar que {other}."
    - "{Who} estuvo toda la noche con {other}."
    - "{Who} estuvo con {other} hasta el alba."
at:
  text:
    - "{Who} estuvo {at}."
    - "{Who} pasó la noche {at}."
    - "{Who} estuvo {at} la noche entera."
    - "{Who} estuvo anoche {at}."
    - "{Who} estuvo toda la noche {at}."
    - "{Who} estuvo {at} hasta el alba."
smelt:
  text:
    - "{Who} llevaba algo que olía a {smell}."
    - "{Who} cargaba algo que olía a {smell}."
    - "{Who} tenía algo que olía a {smell}."
    - "Lo que llevaba {who} olía a {smell}."
    - "{Who} llevaba algo con olor a {smell}."
    - "Lo que cargaba {who} olía a {smell}."
either:
  text:
    - "{Who} estuvo {at} o {or}."
    - "{Who} pasó la noche {at} o {or}."
    - "{Who} estaba {at} o {or}."
    - "{Who} estuvo anoche {at} o {or}."
    - "{Who} estuvo {at}, o bien {or}."
    - "{Who} pasó la noche {at}, o bien {or}."
had:
  text:
    - "{Who} llevaba {thing}."
    - "{Who} cargaba {thing}."
    - "{Who} tenía {thing}."
    - "{Who} llevaba anoche {thing}."
    - "{Who} llevó {thing} toda la noche."
    - "{Who} pasó la noche cargando {thing}."
lacked:
  text:
    - "{Who} no llevaba {thing}."
    - "{Who} no cargaba {thing}."
    - "{Who} no tenía {thing}."
    - "{Who} no llevaba anoche {thing}."
    - "{Who} no llevó {thing} en toda la noche."
    - "No era {who} quien llevaba {thing}."
dropped:
  text:
    - "Un sospechoso llevaba {thing} {at}."
    - "Un sospechoso cargaba {thing} {at}."
    - "Un sospechoso tenía {thing} {at}."
    - "{At}, un sospechoso llevaba {thing}."
    - "Uno de los sospechosos tenía {thing} {at}."
    - "Un sospechoso estuvo {at} con {thing}."
empty:
  text:
    - "Ningún sospechoso estuvo {at}."
    - "Ningún sospechoso pasó la noche {at}."
    - "No había ningún sospechoso {at}."
    - "No hubo ningún sospechoso {at}."
    - "Ni un solo sospechoso estuvo {at}."
    - "Ninguno de los sospechosos estuvo {at}."
whiff:
  text:
    - "{At}, un sospechoso llevaba algo que olía a {smell}."
    - "{At}, un sospechoso cargaba algo que olía a {smell}."
    - "{At}, un sospechoso tenía algo que olía a {smell}."
    - "Lo que un sospechoso llevaba {at} olía a {smell}."
    - "{At}, un sospechoso llevaba algo con olor a {smell}."
    - "Un sospechoso estuvo {at} con algo que olía a {smell}."
clean:
  text:
    - "El delito no se cometió {at}."
    - "El delito no ocurrió {at}."
    - "El delito no tuvo lugar {at}."
    - "El delito de anoche no se cometió {at}."
    - "El delito no fue {at}."
    - "El delito no sucedió {at}."
absent:
  text:
    - "{Who} no estuvo {at}."
    - "{Who} no pasó la noche {at}."
    - "{Who} no estaba {at}."
    - "{Who} no estuvo anoche {at}."
    - "{Who} no estuvo {at} en toda la noche."
    - "{Who} no estuvo {at} en ningún momento."
crowd:
  text:
    - "Al menos dos sospechosos estuvieron {at}."
    - "Al menos dos sospechosos pasaron la noche {at}."
    - "Había dos o más sospechosos {at}."
    - "Hubo al menos dos sospechosos {at}."
    - "Dos o más sospechosos estuvieron {at}."
    - "Hubo más de un sospechoso {at}."
