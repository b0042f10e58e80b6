five-words:
  text: Conte o que acontece agora em exatamente cinco palavras.
only-speech:
  text: Escreva só o que alguém diz em voz alta.
sound-effect:
  text: Inclua um efeito sonoro, em MAIÚSCULAS.
unfortunately:
  text: Comece com “Infelizmente”.
good-news:
  text: Comece com “Por sorte”, e que não seja sorte nenhuma.
animal-enters:
  text: Ponha na história um bicho com emprego.
confession:
  text: Faça alguém escolher esta péssima hora para confessar uma bobagem.
nature-film:
  text: Sussurre o que vem agora como num documentário de bichos.
object-speaks:
  text: Um objeto já ficou calado demais. Deixe-o falar.
make-it-rhyme:
  text: Faça rimar. Rima ruim também vale.
headline:
  text: Conte o que vem agora como manchete de jornal.
terrible-plan:
  text: Alguém tem um plano. É um plano horrível. Qual é?
on-your-left:
  text: Olhe para a esquerda. Ponha na história a primeira coisa que vir.
last-meal:
  text: A última coisa que você comeu agora é vital para a trama. Dê um jeito.
in-disguise:
  text: Revele que alguém estava de disfarce esse tempo todo.
tiny-problem:
  text: Trate um probleminha de nada como uma catástrofe.
relative-arrives:
  text: Chega um parente de alguém, cheio de palpites.
sports-commentary:
  text: Narre o que vem agora como locutor de futebol.
broken-rule:
  text: Alguém acaba de violar uma lei esquisitíssima. Diga qual.
word-from-sponsor:
  text: Interrompa a história com um comercial.
grand-entrance:
  text: Dê a {character} uma entrada que ninguém vai esquecer.
blame-them:
  text: Dê um jeito de pôr toda a culpa em {character}.
to-the-rescue:
  text: Mande {character} ao resgate, com o equipamento mais errado possível.
hiding-place:
  text: Flagre {character} num esconderijo ridículo, e conte qual foi a desculpa.
secret-talent:
  text: Dê a {character} um talento inútil e a hora perfeita de usá-lo.
worst-advice:
  text: Peça um conselho a {character}. Anote a resposta, por pior que seja.
fish-from-sky:
  text: Faça cair do céu a pesca recorde de {player} ({thing}, {weight}).
fish-witness:
  text: >-
    Chame uma testemunha surpresa, direto do anzol de {player}: {thing}, {weight}.
fish-revenge:
  text: >-
    O passado voltou para se vingar, e veio molhado. Use esta pesca de {player}: {thing}, {weight}.
fish-in-charge:
  text: >-
    Ponha no comando da história esta pesca de {player}: {thing}, {weight}.
fish-as-tool:
  text: >-
    Mande chamar um herói. Vire-se com este empréstimo de {player}: {thing}, {weight}.
fish-smuggled:
  text: >-
    Alguém tem algo debaixo do casaco. Explique: {thing}, {weight}, propriedade de {player}.
item-saves-day:
  text: >-
    Reviramos a bolsa de {player}. Salve o dia com isto: {thing}.
item-misused:
  text: >-
    Peça isto a {player} e use do jeito mais errado: {thing}.
item-bribe:
  text: >-
    Faça alguém tentar um suborno com isto, gentileza de {player}: {thing}.
item-prophecy:
  text: >-
    Uma antiga profecia fala de algo visto por último com {player}: {thing}. Encaixe na história.
item-present:
  text: >-
    Chega um presente de {player} na pior hora. Conteúdo: {thing}. E agora?
item-worse:
  text: >-
    Anuncie uma temível arma secreta. Depois revele isto, cortesia de {player}: {thing}.
end-happily:
  text: Termine a história com final feliz, para a pessoa errada.
end-with-moral:
  text: Termine a história com uma moral que não sirva para ninguém.
end-who-did-it:
  text: Termine a história revelando quem estava por trás de tudo, e por qual picuinha.
end-years-later:
  text: Termine a história, começando com “Anos depois”.
end-last-word:
  text: Termine a história dando a alguém a última palavra, em voz alta.
end-thats-why:
  text: Termine a história, começando com “E é por isso”.
