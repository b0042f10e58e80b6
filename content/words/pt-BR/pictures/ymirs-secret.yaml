farthing:
  name: Sr. Farthing
  alt: Um tesoureiro magro e aflito, de óculos e cachecol, abraça um livro-caixa.
dunnock:
  name: Dunnock
  alt: Uma mulher miúda e mansa, de avental marrom e luvas de lã, segura uma pilha de fronhas.
tidy-wind:
  name: O Vento
  alt: Num telhado, ao anoitecer, um redemoinho de folhas do tamanho de uma pessoa monta guarda a uma chaminé.
ymirs-cellar:
  name: No Fundo do Poço
  alt: Um lampião ilumina uma enorme estante de frascos vazia, uma lata de caramelos e uma bancada com uma vara de pescar pela metade.
small-fire:
  name: O Foguinho
  alt: Um fogo do tamanho de um gato está sentado numa cama bem-arrumada, no fim de uma trilha de pegadas chamuscadas.
clay-dunnock:
  name: A Praça da Feira
  alt: Uma mulher miúda de barro, curvada na chuva sob um longo casaco cinza, cercada de chapéus pontudos.
tall-windmill:
  name: O Moinho
  alt: Um moinho alto tem quatro portas pintadas no lugar das pás.
sheet-balloon:
  name: O Balão
  alt: Um grande balão de lençóis listrados paira sobre os telhados, preso a uma corda.
great-kite:
  name: A Pipa
  alt: Uma pipa enorme de retalhos voa na ponta de uma linha comprida.
great-fountain:
  name: O Chafariz
  alt: Um chafariz lança seu jato mais alto que as casas.
high-aqueduct:
  name: O Aqueduto
  alt: Um aqueduto de arcos altos leva uma gôndola por cima dos telhados.
rooftop-ship:
  name: O Navio
  alt: Um navio de três mastros repousa num telhado.
inland-lighthouse:
  name: O Farol
  alt: Um farol listrado lança seu facho sobre a cidade.
great-kettle:
  name: A Chaleira
  alt: Uma chaleira de cobre do tamanho de uma capela fumega acima dos telhados.
little-sun:
  name: O Solzinho
  alt: Um pequeno sol laranja cochila no céu da noite.
tower-bed:
  name: A Cama de Dossel
  alt: Uma cama de dossel, de luz acesa, no alto de uma torre.
golden-key:
  name: A Chave Dourada
  alt: Uma enorme chave dourada se ergue num telhado, como um cata-vento.
great-rod:
  name: O Grande Caniço
  alt: Uma vara de pescar da altura de um campanário balança uma lanterna sobre a cidade.
four-ribbons:
  name: As Quatro Fitas
  alt: Fitas de luz vermelha, azul, verde e branca ondulam pelo céu.
sleeping-hill:
  name: O Morro Adormecido
  alt: Atrás da cidade, um morro verde em forma de mulher adormecida.
