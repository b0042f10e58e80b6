geffen:
  says:
    at: na praça de Geffen
    dropped:
      - >-
        Você vira um caldeirão fujão de pernas para o ar e segura, enquanto ele esperneia. De noite ele sentou em alguma
        coisa aqui, e o amassado no fundo tem a forma exata de {thing}.
      - >-
        Você tira o cavalo do caminho no colo, e depois o cocho. Atrás, o artista de rua desenhou a giz o que viu na
        praça ontem à noite: {thing}, com brilho e tudo.
    empty:
      - >-
        Os paralelepípedos anotam, do lado de baixo, todo mundo que passa. Você vira novecentos. Nenhum suspeito veio
        ontem à noite, e agora cada pedra tem que voltar para o lugar.
      - >-
        Toda noite a prefeitura estende uma rede sobre a praça, para quem se teletransporta mal, e nela cai todo mundo
        que chega. Você puxa a rede. Um chinelo, um dentista, nenhum suspeito.
    whiff:
      - >-
        A porta da biblioteca tem charada nova: “O que é, o que é: trouxeram à praça ontem à noite e tinha cheiro de
        {smell}?” Uma hora depois, você deduz que aconteceu mesmo e ela só quer a fofoca.
      - >-
        Cada gárgula da prefeitura tem uma alergia diferente. Você confere os lenços molhados com a lista do médico:
        ontem à noite alguém passou ali embaixo levando algo com cheiro de {smell}.
    clean:
      - >-
        Qualquer malfeito na praça faz a estátua de Ymir erguer uma sobrancelha, que leva uma semana para descer. Você
        pede um nível emprestado. Retinha. O crime não foi aqui.
      - >-
        “Não, não foi aqui, infelizmente”, admite o vendedor de postais, quando você mostra que o Local do Crime dele é
        a quermesse do ano passado com um xis em cima. “Quarenta anos neste ponto, e nada.”
      - >-
        Você lê as leis municipais. Crime na praça conta como barraca de feira, e a prefeitura nunca deixou de cobrar
        uma barraca. Não saiu boleto nenhum, então foi em outro lugar.
    absent:
      - >-
        Você chama de doutor o gato do telhado da prefeitura. Ele diz que passou a noite reprovando tudo o que havia na
        praça, e que {who} só escapou por não ter vindo.
      - >-
        Os pombos mostram, na amizade, a lista de alvos de ontem à noite. {Who} não pisou na praça. E eles tinham
        treinado tanto.
      - >-
        “{Who}? Ontem à noite, não”, diz o acendedor de lampiões, depois que você elogia a escada dele. “Toda sombra
        desta praça sou eu que faço, e essa eu não fiz.”
    crowd:
      - >-
        Você coça o banco atrás do braço até ele falar. Pelo menos dois suspeitos sentaram nele juntos ontem à noite.
        Não sabe dizer quais: só conhece as pessoas por um ângulo.
      - >-
        O pregoeiro, lisonjeado com a pergunta, conta em absoluto sigilo que PELO MENOS DOIS SUSPEITOS ESTIVERAM AQUI
        JUNTOS. Não ouviu os nomes. Estava falando.

holgrehenn-store:
  says:
    at: na Loja de Holgrehenn
    dropped:
      - >-
        Um troll cochilou na balança esperando o reembolso. Você o levanta e acha um papelzinho de ontem à noite: a
        balança pesou {thing}, que não era do estoque, e ainda leu a sorte.
      - >-
        Você arrasta quarenta caixotes de pregadores até a prateleira que ninguém espana. Alguém apoiou {thing} ali
        ontem à noite, e o contorno ficou tão bom que já ganhou etiqueta de preço.
    empty:
      - >-
        Na hora de fechar, uma entrega de bigornas encheu a loja até o teto. Você tira as trezentas, olhando entre uma e
        outra. Nenhum suspeito esteve aqui ontem à noite. O escuro mal coube.
      - >-
        Quem fica na loja fora do horário é gentilmente guardado no porão, com número de prateleira. Você ergue o
        alçapão. Ontem à noite deu entrada uma mariposa, e nenhum suspeito.
    whiff:
      - >-
        Aqui nada se perde. Você vasculha o livro de estoque e lá está, em Diversos: um cheiro de {smell}, saído de algo
        que trouxeram ontem à noite, seminovo.
      - >-
        Você repara que as vassouras estão todas varrendo o mesmo pedaço de ar, e enfia o nariz ali. Ontem à noite
        alguém passou por aqui levando algo com cheiro de {smell}.
    clean:
      - >-
        Tudo o que acontece nesta loja aparece no livro-caixa, até um suspiro de quatro de março. Você soma duas vezes a
        coluna de Malfeitos e dá zero. O crime foi em outro lugar.
      - >-
        Você faz a reconstituição do crime no corredor, para ver como teria sido. Chega a mexer um cotovelo e já deve
        uma dúzia de jarras. Nesta loja é que não foi.
      - >-
        O seguro da loja triplica sozinho assim que se comete um crime no recinto. Você lê as letras miúdas, e depois as
        mais miúdas. Continua em nove moedas. Aqui não foi.
    absent:
      - >-
        Você garante ao caixote que respira que ele é um caixote normalíssimo. Aliviado, ele conta que passou a noite de
        olho na fresta e que {who} não esteve na loja.
      - >-
        “{Who}? Ontem à noite não esteve, vou ficar devendo”, diz a caixa registradora, que simpatizou com você. “Temos
        algo parecido em bege.”
      - >-
        A dragoa passou a noite no caixa catando trocado. Você diz que não tem pressa. “Ninguém nunca me disse isso, meu
        bem. Não, {who} não esteve aqui. Eu teria pedido uma moedinha.”
    crowd:
      - >-
        Um pouco de lustro, e a sineta da porta conta tudo. Pelo menos dois suspeitos estiveram aqui juntos ontem à
        noite. Ela não sabe quais, porque fecha os olhos quando toca.
      - >-
        Você diz ao manequim que a etiqueta de preço lhe cai bem. Dois suspeitos estiveram aqui juntos, ele confidencia,
        se não mais. Reconheceria em qualquer lugar, se tivesse vindo com cabeça.

taal-lake:
  says:
    at: no lago Taal
    dropped:
      - >-
        Você arranca uma placa de lava que à meia-noite ainda estava mole. Alguém apoiou {thing} ali por um instante, e
        os geólogos poderão provar isso por um milhão de anos.
      - >-
        Você vence o caranguejo de lava na queda de braço, melhor de dezenove, e ganha uma espiada na lousa do pedágio.
        Ontem à noite, em Bagagem, ele anotou: “{thing}”.
    empty:
      - >-
        O sabonete do gigante está entalado no único acesso ao lago desde ontem à tarde. Você o solta no nono empurrão.
        Não tem um arranhão sequer: nenhum suspeito veio.
      - >-
        Ao anoitecer caiu uma cinza tão fina que até pensamento deixa pegada. Você rema a margem inteira, depois carrega
        o barco ilha acima e olha lá também. Não veio um suspeito sequer.
    whiff:
      - >-
        O vapor do lago sobe a noite toda e pinga da cratera por ordem de chegada. Você conta de trás para a frente até
        o pingo das três e funga. Alguém passou levando algo com cheiro de {smell}.
      - >-
        Pedra-pomes é quase só buraco, e buraco guarda coisa. Você escolhe uma que esfriou ontem à noite e quebra feito
        ovo. Sai um cheiro de {smell}, de algo que alguém levava por aqui.
    clean:
      - >-
        O vulcãozinho imita toda malcriação que vê, na hora e por dias. Você o observa por uma hora, tomando notas. Ele
        está dividindo as pedrinhas. O crime não foi aqui.
      - >-
        Sua teoria de que foi aqui tem nove páginas, e você a lê em voz alta na margem. Na quarta, já provou sem sombra
        de dúvida que aqui não foi. O gigante pede que continue assim mesmo, porque estava quase dormindo.
      - >-
        Você estuda a agulha da geóloga, que já pulou para fora do papel por causa de um biscoito surrupiado. Na linha
        de ontem à noite dava para estender roupa. Quem fez, fez em outro lugar.
    absent:
      - >-
        O gigante, depois que você elogia o patinho de borracha, diz que passou a noite em claro, enrugando no lago, e
        que {who} não veio. Tem certeza, porque teria dado um gritinho.
      - >-
        {Who} não esteve aqui ontem à noite. Quem garante é o caranguejo de lava, que conta todo mundo no pedágio e que,
        na sobremesa, confessa que queria mesmo era dançar.
      - >-
        A senhora que cozinha ovos na beirada lhe dá um, pela boa educação. “{Who}? Não, meu anjo. Fiquei aqui até
        clarear, e levanto os olhos a cada três minutos.”
    crowd:
      - >-
        Você faz todas as vozes da historinha, e o vulcãozinho confessa que ficou espiando em vez de dormir. Pelo menos
        dois suspeitos estiveram aqui juntos. Quais? Gente grande.
      - >-
        Você elogia as dobras, e o atendente das termas lembra que ontem à noite deu toalhas a uns suspeitos: dois no
        mínimo, lado a lado. De rosto ele não sabe nada. Era tudo vapor.

galathea-deep:
  says:
    at: na fossa Galathea
    dropped:
      - >-
        Você iça na manivela o sino de mergulho, os dez quilômetros. Lá embaixo a pressão carimba no bronze tudo o que
        passa, e ontem à noite pegou {thing}, com muita nitidez.
      - >-
        Você desdobra um braço do kraken, o que exige os seus dois e um pé. Ele esbarrou em algo durante a noite, e as
        ventosas ainda guardam a forma de {thing}.
    empty:
      - >-
        A fossa tem uma tampa, posta no fim da tarde para o escuro não vazar. Você a levanta. As cracas da borda
        dormiram a noite inteira, então nenhum suspeito desceu.
      - >-
        Todo visitante pega emprestada uma chumbada numerada para a descida. Você puxa a estante e confere uma por uma.
        Ontem à noite só a baleia pegou, e não veio suspeito nenhum.
    whiff:
      - >-
        Uma bolha leva horas para subir do fundo. Você faz a conta, rema até o ponto e está de nariz a postos quando ela
        estoura. Ontem à noite alguém levava lá embaixo algo com cheiro de {smell}.
      - >-
        Esponja absorve tudo. Você descobre qual estava de plantão e espreme hora por hora. Logo depois da meia-noite
        sai um cheiro de {smell}, de algo que alguém levava por aqui.
    clean:
      - >-
        A orquestra afundada cai em tom menor sempre que há vilania por perto; é mais forte que ela. Você lê as
        partituras de ontem à noite. Polca até o amanhecer. O crime não foi aqui.
      - >-
        “Um crime? Aqui embaixo? Sem mim?” O peixe-pescador tem a exclusividade, e você lê o contrato duas vezes sem
        achar uma brecha. Na fossa não foi, mas há franquias disponíveis.
      - >-
        Nesta profundidade, todo malfeito é espremido até virar uma perolazinha preta. Você calcula para onde ela teria
        rolado e só acha uma abotoadura velhíssima. Foi em outro lugar.
    absent:
      - >-
        Você deixa o peixe-pescador apresentar uma oportunidade. Ele apresenta a toda alma que desce, e lamenta informar
        que ontem à noite {who} perdeu a chance, porque não veio.
      - >-
        Uma coisa sem olhos e com dentes demais sobe para ganhar cafuné. Ontem à noite apalpou todos os rostos da fossa,
        diz ela, e {who} não esteve aqui. Mais embaixo. Aí, aí.
      - >-
        Você pergunta ao kraken como vai o nó, e fica para ouvir a resposta. “Não, {who} não esteve aqui”, diz ele, por
        fim. “Estou preso de frente para a entrada desde a era do gelo.”
    crowd:
      - >-
        Você pede bis, e o maestro da orquestra afundada é todo seu. Ontem à noite ele teve plateia! Pelo menos dois
        suspeitos, na mesma fileira. Naturalmente, ele estava de costas.
      - >-
        “Trombei com uns suspeitos seus”, diz uma baleia, depois de ouvir como está enorme. “Dois pelo menos, embolados.
        Não me pergunte quais. A janela mais próxima fica a dez quilômetros.”

dagupan-mangrove-forests:
  says:
    at: nos manguezais de Dagupan
    dropped:
      - >-
        Você segura no muque o mangue andarilho e o levanta para olhar embaixo. Ontem à noite ele bateu a raiz mindinha
        aqui contra {thing}, e o roxo é fiel nos mínimos detalhes.
      - >-
        Você segura aberta a boca da dona crocodilo, que faz as vezes de balsa, e lê a lista de carga, que ela guarda lá
        dentro. Ontem à noite ela levou {thing} de uma árvore a outra, como bagagem de mão.
    empty:
      - >-
        Ao anoitecer os mangues entrelaçam as raízes, e nada maior que um camarão entra sem quebrar alguma. Você afasta
        cinco quilômetros delas, todas inteiras. Nenhum suspeito esteve aqui ontem à noite.
      - >-
        Com água pelo queixo, você sacode as árvores uma a uma. Caem nove caranguejos, um guarda-chuva e um topógrafo
        que espera alguém passar desde junho. Nenhum suspeito veio aqui.
    whiff:
      - >-
        As ostras fecham à meia-noite, cada uma com seu bocado de ar. Você conta meia piada a uma delas, que abre para
        pedir o final. Alguém passou por ela levando algo com cheiro de {smell}.
      - >-
        Você decifra a ata de ontem à noite do Parlamento dos Vaga-Lumes. Item nove: que algo levado pelo plenário tem
        cheiro de {smell}. É a única coisa que já aprovaram.
    clean:
      - >-
        Os mangues se escandalizam à toa, e diante de um malfeito arregaçam as raízes feito saia. Você confere as barras
        com a tábua das marés. Todas abaixadas. O crime foi em outro lugar.
      - >-
        Aqui não foi. O Parlamento dos Vaga-Lumes abriu uma CPI ao amanhecer, com cada bancada louca para culpar a
        outra, e as duas tiveram de admitir. Você lê o relatório inteiro à luz dos relatores.
      - >-
        Um chama-maré passa dias apontando para o local de um crime. A garra grande é para isso. Você tira o rumo de
        quatro mil, e estão só dando tchau. Aqui não foi.
    absent:
      - >-
        Você pergunta pelos sessenta filhos da dona crocodilo, nome por nome. Lá pelo cinquenta ela amolece e conta que
        {who} não esteve aqui ontem à noite, nem no lombo nem na barriga.
      - >-
        “{Who}? Não veio”, diz uma ostra. “Não veio”, diz a do lado. Você agradece de coração, e vê mais oito mil
        tomando fôlego.
      - >-
        A garça está numa perna só desde ontem, e ninguém tinha elogiado ainda. “Nem pisquei”, diz ela, “e {who} não
        veio. Você não viu outra perna por aí?”
    crowd:
      - >-
        Você chama um vaga-lume de Vossa Excelência, e ele vaza tudo. Pelo menos dois suspeitos estiveram aqui juntos
        ontem à noite. Não pode citar nomes: a Casa tinha acabado de votar por apagar.
      - >-
        Você prova o sal da velha salineira e pede para repetir. Suspeitos, sim, diz ela, dois ou mais, todos na mesma
        raiz. Quais? Tinha uma árvore na frente. Costuma ter.

mindanao-current:
  says:
    at: na corrente de Mindanao
    dropped:
      - >-
        Você rema até alcançar a água de ontem à noite. Na pressa, ela nem se ajeitou, e ainda está com um buraco na
        forma exata de {thing}.
      - >-
        Você puxa para o barco o arquivo da Alfândega das Sereias e torce o formulário de cima. Declarou-se ontem à
        noite, para uso pessoal: {thing}. A assinatura saiu nadando.
    empty:
      - >-
        A Linha do Equador se soltou de novo e passou a noite atravessada na corrente, dando rasteira. Você recolhe tudo
        no braço. Caíram dois cocos e um resto de verão. Nenhum suspeito veio por aqui.
      - >-
        Na corrente só se entra pela catraca. Você vai a nado e arranca as cracas do contador. Onze tartarugas e um
        guarda-roupa, e nem um suspeito a noite toda.
    whiff:
      - >-
        O ar de ontem à noite já vai sessenta quilômetros adiante, mas você sabe ler um quadro de horários e o espera na
        baldeação para Bornéu. Alguém levava por aqui algo com cheiro de {smell}.
      - >-
        Você duvida que o tufão Geraldo tenha guardado o vento de ontem à noite. Ele sopra tudo na sua cara. O vento
        passou por algo que alguém levava aqui, e ainda tem cheiro de {smell}.
    clean:
      - >-
        A corrente vive atrasada e não desperdiça desculpa. Você examina o bilhete de hoje: vento contra, jangada lenta
        na frente, o joelho. Não fala em crime nenhum, então aqui não foi.
      - >-
        Com uma régua, uma carta náutica e uma laranja, você demonstra que o crime não pode ter sido aqui. Uma tartaruga
        de passagem confere as contas, concorda e come a demonstração.
      - >-
        A Alfândega das Sereias taxa todo crime cometido em suas águas, e nunca deixou passar um. Você audita a
        arrecadação da noite: uma meia, por ser meia. Foi em outro lugar.
    absent:
      - >-
        Você deixa a sereia da alfândega provar seus sapatos. Com eles nas mãos, ela repassa duas vezes o registro da
        noite. Não, {who} não esteve aqui.
      - >-
        Você acena, e uma garrafa encosta com uma mensagem. “Subi e desci a corrente a noite toda. {Who} não esteve
        aqui. Obrigada por acenar. O pessoal só me procura pela mensagem.”
      - >-
        Você chama o tufão de Devastador, e ele fica vermelho. Diz que não tirou o olho da corrente a noite toda e que
        {who} não apareceu. É um olho bem grande.
    crowd:
      - >-
        Você pergunta à boia como ela vai levando, coisa que ninguém faz. Pelo menos dois suspeitos estiveram aqui
        juntos ontem à noite, diz ela. Quais? Aí ela boiou. Eles não paravam de subir e descer.
      - >-
        Você cede seu lugar no tronco a uma tartaruga idosa. “Dois dos seus suspeitos, no mínimo, lado a lado na faixa
        da esquerda”, diz ela. “Quais? Meu bem, na corrente a gente não encara os outros.”

agusan-marsh:
  says:
    at: no pântano de Agusan
    dropped:
      - >-
        Você desencalha a escola no reboque e ganha uma visita aos trabalhos do jardim de infância. O tema era O Que Eu
        Vi da Janela Ontem à Noite, e lá está, trinta vezes, em giz de cera: {thing}.
      - >-
        O correio bateu em alguma coisa no escuro. Você entra na água e o ergue por um canto para pegar o boletim de
        ocorrência. Outra embarcação: {thing}, que alguém levava sem farol.
    empty:
      - >-
        Ao anoitecer as casas se juntaram e engarrafaram, com o pântano inteiro fechado atrás. Você as separa no
        empurrão, cozinha por cozinha. Nenhum suspeito entrou ontem à noite.
      - >-
        A lentilha-d'água cobre o pântano toda tarde e guarda por uma semana o rastro das visitas. Você enrola os quatro
        hectares e olha contra a luz. Não veio um suspeito sequer.
    whiff:
      - >-
        Você calcula onde estava o varal de cada um à meia-noite, descontando a deriva, e cheira a fronha certa. Alguém
        passou por ela levando algo com cheiro de {smell}.
      - >-
        Os sapos repetem as notícias da noite até o almoço. Com o dicionário da escola e algum aperto nos verbos, você
        traduz: alguém passou levando algo, tinha cheiro de {smell}, pancadas de chuva à tarde.
    clean:
      - >-
        As casas não ficam em vizinhança ruim, e saem boiando de perto de qualquer crime. Você marca as sessenta num
        mapa. Se mudaram, foi para mais perto. Aqui não foi.
      - >-
        Você passa o caso como problema para o quinto ano: se um crime sai do pântano à meia-noite, a uma velocidade de…
        Trinta mãos se levantam. Não pode ser, aqui não foi. Eles têm razão, e você fica sem recreio.
      - >-
        Quando alguém apronta no pântano, o giz da escola copia cem vezes que isso não se faz. Você localiza a escola
        por trigonometria. Na lousa só tem tabuada: o crime foi em outro lugar.
    absent:
      - >-
        A mãe do Prefeito, um bagre do tamanho de um sofá dos grandes, adora ouvir que ele puxou os bigodes dela. Passou a
        noite acordada, de olho no pântano inteiro, e {who} não esteve aqui.
      - >-
        Nada se mexe no pântano sem que sessenta pares de cortinas espiem. No cafezinho, as cortinas concordam que {who}
        não esteve aqui ontem à noite, e passam a comentar o seu casaco.
      - >-
        Você ajuda a moça do correio a encurralar o número doze. Ela correu atrás dele a noite toda, por todos os
        canais, e tem certeza de que {who} não esteve aqui. “Eu teria gritado para cercar.”
    crowd:
      - >-
        Você levanta a mão e espera a sua vez, e a professora se derrete. Pelo menos dois suspeitos estiveram aqui
        juntos ontem à noite, de conversa. Ela perguntou quem era, e ninguém se acusou.
      - >-
        “Dois suspeitos pelo menos, juntinhos na minha janela”, diz uma avó, quando você chega ao terceiro prato.
        “Quais? Pois fui buscar os óculos, e na volta a casa já tinha dobrado a esquina.”

underground-river:
  says:
    at: no Rio Subterrâneo
    dropped:
      - >-
        Você afasta um pedregulho com o ombro. As goteiras daqui tiram cópia em estalagmite de tudo o que fica parado, e
        ontem à noite deixaram bem adiantada a de {thing}.
      - >-
        Você ergue à força a porta do guarda-volumes da balsa. Está fechado há noventa anos e continua emitindo recibo.
        O de ontem à noite é de {thing}, que já vieram buscar.
    empty:
      - >-
        Ontem à tarde uma rocha tapou a boca da caverna. Você a tira, e saem oito milhões de morcegos, atrasados e
        furiosos. Nenhum suspeito pode ter passado a noite lá dentro.
      - >-
        Você sobe oito quilômetros de rio, com o barco nas costas nos trechos secos. Os fios das larvas luminosas pendem
        intactos do teto até a água, ou pendiam. Nenhum suspeito veio ontem à noite.
    whiff:
      - >-
        Aqui cheiro tem eco, como tudo. Você mede a caverna a passos e se posta onde o de ontem à noite deve voltar. Ele
        chega três vezes: alguém passou levando algo com cheiro de {smell}.
      - >-
        A montanha puxa o ar de noite e solta de manhã. Você deduz qual fresta é a narina e espera. O bafo vem com
        cheiro de {smell}, de algo que alguém trouxe ontem à noite.
    clean:
      - >-
        Aqui os morcegos dão as horas, e o menor malfeito os atrasa vários minutos. Você confere com o seu relógio.
        Certos até o último guincho. O crime foi em outro lugar.
      - >-
        O eco da caverna não perde nada. “O crime foi aqui ou em outro lugar?”, você grita. “Em outro lugar.” Para tirar
        a prova, inverte: “Em outro lugar ou aqui?” Longo silêncio, de puro esforço. “Em outro lugar”, diz ele, e
        precisa se deitar.
      - >-
        O rio veio atrás de sossego, e registra cada malfeito no calcário. Você decifra as quarenta reclamações de ontem
        à noite. Todas são sobre uma goteira, então o crime não foi aqui.
    absent:
      - >-
        Você diz ao góbio cego que ele está muito distinto. Ele conhece todo mundo pela marola, e garante que {who} não
        esteve aqui ontem à noite. Depois manda você se abaixar.
      - >-
        “{Who}… não… esteve… aqui… ontem… à…”, diz a estalactite mais velha, gota a gota. Você tem a delicadeza de
        esperar. “Noite”, conclui ela, comovida. Nunca a tinham deixado terminar.
      - >-
        O Passageiro Pálido espera a balsa há noventa anos, e se comove quando você diz que já deve estar chegando.
        “Levanto os olhos a cada barulho”, diz ele. “Ontem à noite {who} não veio. A balsa também não.”
    crowd:
      - >-
        Você deixa a última palavra com o eco, e ele pega confiança. Ontem à noite trabalhou para pelo menos dois
        suspeitos, na mesma conversa. Nunca sabe quem são. Ele só faz os finais.
      - >-
        Você se pendura de cabeça para baixo, por educação, e um morcego se abre. Dois suspeitos estiveram aqui juntos,
        talvez mais. Não saberia dizer quais. Assim, ao contrário, vocês são todos iguais.
