wet-line:
  name: Sedal Mojado
  blurb: Pesca 10 peces
smells-of-fish:
  name: Huele a Pescado
  blurb: Pesca 400 peces
cats-follow-you:
  name: Te Siguen los Gatos
  blurb: Pesca 1000 peces
sea-level-falling:
  name: Baja el Nivel del Mar
  blurb: Pesca 25 000 peces
beginners-luck:
  name: Suerte de Principiante
  blurb: Pesca un pez raro
not-so-rare:
  name: No Tan Raros
  blurb: Pesca 100 peces raros
full-set:
  name: Colección Completa
  blurb: Pesca 8 especies
further-afield:
  name: Mar Adentro
  blurb: Pesca 15 especies
knows-them-by-sight:
  name: Los Conoce de Vista
  blurb: Pesca 30 especies
running-out-of-pages:
  name: Se Acaban las Páginas
  blurb: Pesca 42 especies
no-more-fish-in-the-sea:
  name: No Hay Más Peces en el Mar
  blurb: Pesca 50 especies
nobody-will-believe-you:
  name: Nadie Te Va a Creer
  blurb: Pesca una leyenda
all-perfectly-true:
  name: La Pura Verdad
  blurb: Pesca 6 leyendas
this-big:
  name: Era Así de Grande
  blurb: Pesca un pez de 220 kg
eyebrows-intact:
  name: Cejas Intactas
  blurb: Prepara una poción
steady-simmer:
  name: A Fuego Lento
  blurb: Prepara 120 pociones
cottage-industry:
  name: Industria Casera
  blurb: Prepara 250 pociones
bottoms-up:
  name: ¡Salud!
  blurb: Alcanza el rango 1 de Avatar
faintly-glowing:
  name: Un Leve Resplandor
  blurb: Alcanza el rango 5 de Avatar
ymirs-equal:
  name: A la Altura de Ymir
  blurb: Alcanza el rango 20 de Avatar
have-a-go:
  name: Valiente de Ocasión
  blurb: Gana 5 encuentros
known-to-trolls:
  name: Los Troles Te Conocen
  blurb: Alcanza el nivel 10
sent-for-by-name:
  name: Preguntan por Ti
  blurb: Alcanza el nivel 30
living-legend:
  name: Leyenda Viva
  blurb: Alcanza el nivel 100
the-end:
  name: Colorín Colorado
  blurb: Descubre un final de historia
what-if:
  name: ¿Y Si…?
  blurb: Descubre 10 finales de historia
signed-for:
  name: Firme Aquí
  blurb: Entrega 5 pedidos
regular:
  name: De la Casa
  blurb: Logra una racha de pedidos de 7 días
part-of-the-furniture:
  name: Parte del Mobiliario
  blurb: Logra una racha de pedidos de 30 días
all-the-kit:
  name: Con Todo el Equipo
  blurb: Reúne 5 piezas de equipo
going-to-need-a-shed:
  name: Hará Falta un Cobertizo
  blurb: Reúne 15 piezas de equipo
