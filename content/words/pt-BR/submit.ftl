command-submit = Envie uma história sua, do Twine ou em YAML
    .file = O HTML do Twine, um arquivo Twee ou um arquivo YAML
    .help = `/submit` envia sua história, escrita no Twine ou em YAML, para a estante deste servidor.

submit-saved = ## ✍️ Rascunho salvo: { $story }
submit-replaced = ## ✍️ { $story } substituiu o rascunho anterior
submit-failed =
    { $count ->
        [one] ## ✍️ Uma coisa trava esta história
       *[other] ## ✍️ { $count } coisas travam esta história
    }
    Nada foi salvo, e o rascunho anterior, se houver, está como estava. Corrija o arquivo e use `/submit` de novo.
    .kinds = -# Geffen lê o HTML do Twine, que sai de **Build** e depois **Publish to File**, e também Twee e YAML.
submit-note =
    ✍️ Esta nota tem `[[links]]`, mas nada diz onde começa cada trecho, então nada foi salvo. Ponha `::` e um nome acima de cada um, assim, e envie de novo com `/submit`. Ou esqueça os sinais e use `/write`.
    ```
    :: StoryTitle
    Um ganso à porta

    :: Start
    Alguém bate. [[Abrir a porta]]

    :: Abrir a porta
    É um ganso. Fim.
    ```
submit-untitled =
    ✍️ Como se chama esta história? É o título que a distingue das suas outras histórias, então nada foi salvo. Dê um título e envie de novo com `/submit`. Em Twee, é um trecho assim:
    ```
    :: StoryTitle
    O Chapéu Perdido
    ```
submit-next = Só você e os administradores deste servidor podem vê-la. Peça a um deles que olhe em **Histórias**, no `/server`. A resposta aparece em **Suas histórias**. Outro envio com o mesmo título a substitui.
    .manager = Só os administradores deste servidor podem vê-la até você publicar. Outro envio com o mesmo título a substitui.
    .update = Quem lê fica com a versão anterior até esta ser publicada, e depois continua de onde parou.
version-facts =
    -# { $passages ->
        [0] { $passages } trechos
        [one] { $passages } trecho
       *[other] { $passages } trechos
    } · { $endings ->
        [0] { $endings } finais
        [one] { $endings } final
       *[other] { $endings } finais
    } · enviada { $when }
finding-at = Linha { $line }:
finding-in = Em “{ $passage }”:
findings-more = -# A lista completa ({ $count }) está neste arquivo.
draft-play = Testar
draft-publish = Publicar
story-map = Um mapa da história, com { $count } trechos e finais ligados por suas escolhas
    .start = Início
    .ending = Final
    .stray = Nada leva até aqui
    .more = e mais { $count }
upload-refused =
    { $problem ->
        [too-large] 📎 Esse arquivo passa de { $megabytes } MB. A culpa costuma ser de imagens e sons dentro dele, que uma história daqui nem pode usar.
        [host] 📎 Esse arquivo não está nos servidores de arquivos do Discord, então não foi baixado. Anexe-o ao próprio comando.
        [rate] 📎 Já são { $files } arquivos em { $minutes } minutos. Vá tomar um cafezinho: dá para enviar outro { $when }.
        [one-at-a-time] 📎 Seu último arquivo ainda está sendo lido. Envie este quando chegar a resposta.
        [busy] 📎 Várias histórias estão sendo lidas agora. Envie de novo daqui a um minuto.
       *[unreachable] 📎 Não deu para baixar o arquivo do Discord. Nada foi salvo, então envie de novo.
    }

own-title =
    ## ✍️ Escreva a sua
    Crie uma história aqui mesmo com `/write`, um formulário de cada vez. Funciona no celular.

    Ou escreva no Twine, o editor gratuito de twinery.org. Lá, escolha **Build** e depois **Publish to File**. Aqui, digite `/submit` e anexe esse arquivo.

    Dá para testar na hora. Quando um administrador publicar, o servidor inteiro pode jogar.
own-open = Suas histórias
own-published = 📚 Na estante deste servidor.
own-waiting = 📥 Um rascunho espera por um administrador.
own-setback =
    { $what ->
        [removed] 🚧 Um administrador a tirou da estante.
        [removedByHost] 🚧 Quem hospeda o bot a removeu.
       *[declined] 🚧 Um administrador recusou o último rascunho. Você pode enviar de novo.
    }
own-download = Baixar
    .title =
        ## 📄 { $story }
        Edite e envie de novo com `/submit`, com o mesmo título.
    .twine = -# É a história sem o reprodutor, então não dá para jogar no navegador. No Twine, escolha **Library** e depois **Import**.
own-withdraw = Retirar o rascunho
own-dismiss = Limpar
own-take-down = Tirar da estante
    .question = Tirar **{ $story }** da estante, junto com o rascunho, se houver? Quem está lendo perde o ponto onde parou, mesmo que você envie de novo.

server-stories = Histórias
server-waiting =
    { $count ->
        [0] 📥 **{ $count }** histórias esperam leitura.
        [one] 📥 **{ $count }** história espera leitura.
       *[other] 📥 **{ $count }** histórias esperam leitura.
    }
review-title = ## ✍️ Histórias dos membros
review-counts = 📥 Esperando: **{ $waiting }** · 📖 Na estante: **{ $published }**
review-none = Nenhuma ainda. Qualquer pessoa daqui pode escrever uma com `/write` ou enviar com `/submit`.
review-story =
    ## ✍️ { $story }
    de { $author }
review-draft = 📥 **Esperando por você**
review-update = 📥 **Há uma atualização esperando.** Quem lê continua de onde parou.
review-published = 📖 **Na estante**
review-read = Ler tudo
review-page = -# 🔎 **{ $story }** · página { $page } de { $pages } · ⟦uma escolha⟧ ‹um valor›
review-back = Voltar à história
review-decline = Recusar
    .label = Por quê?
    .hint = Quem escreveu vai ler isto
review-remove = Remover
    .question = Tirar **{ $story }** da estante? As leituras em andamento param. Quem escreveu teria que enviar de novo.
review-start = Abrir roda de leitura
    .elsewhere = Para uma noite de histórias, digite `/story` em { $channels }.
review-done =
    { $what ->
        [published] 📚 **{ $story }** está na estante deste servidor, em `/story`.
        [tale] A história **{ $story }** foi recusada.
        [declined] A história **{ $story }** foi recusada. Quem escreveu vê o motivo em **Escreva a sua**, no `/story`.
       *[removed] **{ $story }** saiu da estante.
    }

refusal-submit-in-server = ✍️ Uma história vai para a estante de um servidor, então envie de lá. Para testar, serve um servidor seu.
refusal-story-not-here = 📖 Essa história não está na estante daqui. Pode ter sido retirada, ou ser de outro servidor. Se era um rascunho, pode ter sido publicada.
refusal-too-many-drafts =
    { $whose ->
        [server] ✍️ Este servidor já tem { $most } rascunhos esperando, e não cabe mais. Peça a um administrador que leia alguns.
        [tales] 🪶 Este servidor já tem { $most } contos esperando. Peça a um administrador que leia alguns e ofereça este de novo.
       *[member] ✍️ Você já tem { $most } rascunhos esperando aqui. Retire um, ou espere um administrador.
    }
refusal-shelf-full = 📚 Na estante cabem { $most } histórias, e ela está cheia. Remova uma antes.
refusal-version-changed = ✍️ Essa história foi substituída, retirada ou avaliada desde que esta tela apareceu, então nada mudou. Olhe de novo.
refusal-blank-reason = ✍️ Quem escreveu vai querer saber por quê, então nada foi recusado ainda. Dê um motivo.
