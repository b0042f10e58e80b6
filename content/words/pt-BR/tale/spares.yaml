goose-clipboard:
  text: Nisso entrou um ganso de prancheta e começou a anotar nomes.
nine-ways:
  text: Havia nove coisas sensatas a fazer, então todo mundo fez a décima.
somebodys-mum:
  text: A mãe de alguém chegou, deu uma olhada e começou a contar até três.
wrong-story:
  text: Um cavaleiro entrou com tudo, gritou “Opa, história errada” e saiu sem o cavalo.
sandwich-break:
  text: Todos concordaram em entrar em pânico, mas depois do almoço.
tuba-follows:
  text: Um homem com uma tuba passou a seguir todo mundo, tocando o que cada um sentia.
the-prophecy:
  text: Era tudo exatamente como dizia a profecia, menos a calça.
rescue-party:
  text: O socorro chegou em minutos, e logo precisou de socorro.
narrator-sorry:
  text: A parte seguinte foi emocionante, mas o narrador estava comendo um biscoito e perdeu.
bush-sneezed:
  text: Uma moita espirrou. “Saúde”, disse outra moita.
small-print:
  text: >-
    Foi aí que um advogado minúsculo saiu de um bule e disse: “Ninguém fala nada.”
moon-closer:
  text: A Lua chegou um pouquinho mais perto, para não perder a fofoca.
act-natural:
  text: “Disfarça”, cochichou alguém, e todo mundo puxou uma sanfona.
expert-called:
  text: Chamaram um especialista. O especialista deu um berro e cobrou quarenta moedas.
long-silence:
  text: Houve um longo silêncio, durante o qual uma batata passou rolando devagar.
wise-owl:
  text: Consultaram a coruja velha e sábia, que no fim era só velha.
grandma-rope:
  text: Uma avó desceu de rapel e perguntou se todo mundo já tinha comido.
definitely-fine:
  text: “Está tudo dentro da lei”, disse uma voz, sem ninguém ter perguntado.
crab-in-charge:
  text: Fizeram uma votação, e quem assumiu o comando foi um caranguejo que ia passando.
second-problem:
  text: Ninguém reparou no segundo problema, bem maior, que estava estacionando lá fora.
the-manual:
  text: >-
    Enfim acharam as instruções. Diziam, na íntegra: “Ih.”
ancient-law:
  text: Por uma lei ancestral, o caso agora tinha de ser resolvido por quem tivesse o maior chapéu.
pigeon-witness:
  text: Um pombo tinha visto tudo, e o silêncio dele não ia sair barato.
ominous-music:
  text: Começou uma música sinistra. Pediram que a orquestra saísse de trás da cortina.
meanwhile-cow:
  text: >-
    Enquanto isso, a vinte quilômetros dali, uma vaca ergueu a cabeça e sussurrou: “Começou.”
fate-knocks:
  text: O destino bateu à porta. Todo mundo deitou no chão e fingiu que não estava.
secret-passage:
  text: Alguém se encostou numa alavanca secreta. Abriu-se uma lojinha de lembranças.
tour-group:
  text: “E à sua esquerda”, disse um guia, passando com quarenta turistas, “um erro gravíssimo.”
angry-mob:
  text: Chegou uma multidão enfurecida, mas, como era cedo, ajudou a arrumar as cadeiras.
sheep-reverse:
  text: Devagar, e apitando, uma ovelha entrou de ré na história.
two-ducks:
  text: Olhando de perto, era quase tudo pato.
wizard-late:
  text: Um mago surgiu entre trovões, disse “Eu, hein” e voltou para casa.
cheese-emergency:
  text: Alguém quebrou o vidro do pão de queijo de emergência.
slow-chase:
  text: Seguiu-se uma perseguição, andando, por causa da placa de proibido correr.
twin-arrives:
  text: Aí chegaram os gêmeos malvados de todo mundo e, sinceramente, eram bem mais simpáticos.
cat-pushes:
  text: Um gato, sem desviar o olhar, empurrou da prateleira a única solução.
flashback:
  text: Veio um flashback, mas era de outra pessoa e falava mais de tapetes.
ghost-sorry:
  text: Um fantasma passou para avisar que com ele tinha começado igualzinho.
surprise-party:
  text: No pior momento possível, sessenta pessoas pularam gritando “Surpresa!”
horse-sighs:
  text: “Deixa comigo”, disse um cavalo. Deixaram. Foi um erro.
parcel-comes:
  text: Chegou um pacote escrito ABRIR ANTES QUE TUDO ISSO ACONTEÇA.
llama-owed:
  text: Por sorte, alguém conhecia uma capivara que lhe devia um favor.
floor-leaves:
  text: O chão, cansado de ser pisado por tantos anos, foi embora.
only-a-spoon:
  text: O momento pedia coragem. O que tinha era uma colher.
worm-speech:
  text: Uma minhoca fez um discurso tão sentido que ninguém teve coragem de dizer que não dava para ouvir.
three-days:
  text: >-
    Três dias depois, continuavam todos ali: “Você primeiro.” “Imagina, pode ir.”
baby-speaks:
  text: >-
    Um bebê ali perto tirou a chupeta e disse: “Amadores.”
volcano-polite:
  text: Ao longe, um vulcão que se sentia excluído deu uma tossidinha.
never-spoke:
  text: Combinaram nunca mais tocar no assunto. O musical estreia na sexta.
goose-credit:
  text: No fim, um ganso levou todo o crédito, e tem até estátua.
happily-ish:
  text: E viveram felizes para sempre, a uma distância segura uns dos outros.
moral-door:
  text: >-
    Moral da história: tinha uma porta ali o tempo todo, e destrancada.
why-the-sign:
  text: E é por isso, crianças, que hoje tem uma placa.
only-rehearsal:
  text: “Lindo”, disse a diretora. “Agora de novo, com a câmera ligada.”
binding-dream:
  text: Tinha sido tudo um sonho. Infelizmente, com firma reconhecida.
nobody-learnt:
  text: Ninguém aprendeu nada, e teve bolo.
how-we-met:
  text: “E foi assim”, disse o vovô, “que conheci sua avó.” “Foi nada”, disse a vovó.
the-bill:
  text: Enfim veio a paz. Logo atrás, o boleto.
sunset-walk:
  text: Partiram rumo ao pôr do sol, depois voltaram para pegar o casaco, o que estragou um pouco o efeito.
every-year:
  text: Deu tão errado que agora tem todo ano, com barraquinhas.
homework-excuse:
  text: “E foi por isso que eu não fiz a lição, professora.”
snail-arrives:
  text: Quando tudo já tinha acabado, chegou um caracol, esbaforido, com um aviso.
all-to-plan:
  text: Bem longe dali, um pato fechou o caderninho. Tudo conforme o plano.
blamed-moth:
  text: Depois de nove anos de inquérito, a culpa sobrou para uma mariposa.
still-there:
  text: Dizem que, em noites calmas, ainda dá para ouvir os pedidos de desculpa.
under-the-rug:
  text: Varreram tudo para debaixo do tapete. Hoje vem gente de longe esquiar nele.
except-colin:
  text: Todos foram perdoados, menos o Valdir, que sabe o que fez.
bedtime-now:
  text: Nessa hora chamaram o autor para jantar, então todo mundo ganhou.
title-two-stars:
  text: Duas Estrelas, Não Voltaria
title-goose:
  text: O Ganso Tinha Razão
title-quiet:
  text: Era para Ser um Dia Tranquilo
title-explain:
  text: Eu Posso Explicar
title-insurance:
  text: O Que Contamos ao Seguro
title-part-nine:
  text: >-
    Deu Ruim: Parte Nove
title-worse:
  text: E Aí Piorou
title-pride:
  text: Orgulho e Falta de Juízo
title-mum:
  text: Ninguém Conta pra Mamãe
title-true-story:
  text: Baseado em Mal-Entendidos Reais
title-beginners:
  text: Pânico para Iniciantes
title-dragons:
  text: Faltou Dragão
title-banned:
  text: Por Que Não Podemos Mais Voltar Lá
title-lawyer:
  text: Meu Advogado Diz Que É Ficção
title-five-minutes:
  text: São Só Cinco Minutinhos
title-sandwich:
  text: E Tudo Isso sem Almoço
title-apology:
  text: Desculpas em Cinco Atos
title-chicken:
  text: Ninguém Consultou as Galinhas
title-musical:
  text: >-
    Arrependimento: O Musical
title-already:
  text: Já Estava Assim Quando Chegamos
