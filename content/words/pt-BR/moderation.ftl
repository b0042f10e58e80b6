refusal-typed = -# O que você digitou, para copiar:
refusal-blocked-text = 🧼 O filtro de palavras não deixa passar “{ $word }”, então ninguém viu isso. Aperte o botão e tente outras palavras.
refusal-blocked-name = 🧼 O filtro de palavras não deixa passar “{ $word }”, então esse nome não serve aqui.

server-filter = Filtro de palavras
    .off = 🧼 O filtro de palavras está **desligado**.
filter-title = ## 🧼 Filtro de palavras
filter-on = **Está ligado.** Ele confere o que nenhum administrador lê antes: contos, respostas em histórias e nomes.
    A lista dele só tem palavrões e ofensas **em inglês**. Para português e outros idiomas, acrescente palavras abaixo.
    .button = Desligar
filter-off = **Está desligado**, inclusive para as suas palavras. Geffen repete tudo o que os membros digitarem, menos links, e o AutoMod não confere.
    .button = Ligar
filter-words =
    { $count ->
        [0] **Suas palavras:** nenhuma ainda.
       *[other] **Suas palavras** ({ $count } de { $most })
    }
    .remove = Tirar uma palavra
filter-add = Acrescentar palavras
    .label = Palavras ou frases, separadas por vírgulas
    .hint = Em qualquer idioma. Palavras inteiras, sem ligar para maiúsculas ou acentos: inclua os plurais.
filter-added =
    { $count ->
        [0] Tudo isso já estava na lista.
        [one] **{ $count }** palavra acrescentada.
       *[other] **{ $count }** palavras acrescentadas.
    }
filter-removed = “{ $word }” saiu da sua lista.
refusal-bad-word-list =
    { $fault ->
        [empty] 🧼 Não há nenhuma palavra aí, então nada foi acrescentado.
        [too-long] 🧼 Uma palavra ou frase tem no máximo { $letters } caracteres, então nada foi acrescentado. Separe com vírgulas.
       *[too-many] 🧼 Na lista cabem { $words } palavras, e com essas passaria disso, então nada foi acrescentado. Tire algumas antes.
    }

report = Denunciar
report-story = 🚩 **Denunciar “{ $story }” aos administradores deste servidor?** Eles recebem o trecho em que você estava, e podem ler o resto.
    .send = Enviar a denúncia
report-line = Denunciar uma frase
report-lines = 🚩 **Que frase os administradores deste servidor devem ver?**
    .pick = Escolha uma frase para enviá-la
    .none = 🚩 Aqui não há nenhuma frase de um membro. Se o problema está em outra página, denuncie lá.
report-who-sees = -# Só os administradores ficam sabendo quem denunciou.
report-done =
    { $outcome ->
        [sent] 🚩 **Denúncia enviada.** Valeu. Os administradores deste servidor vão ver o texto, quem o escreveu e que você denunciou. Ninguém mais fica sabendo quem denunciou.
        [repeated] 🚩 Você já denunciou isso, e a denúncia está esperando os administradores.
       *[dismissed] 🚩 Os administradores já olharam isso e decidiram manter. Se ainda incomoda, fale com algum deles.
    }
refusal-no-managers = 🚩 Esta é uma conversa privada, então não há administradores aqui para receber denúncias. Se alguém está incomodando, você pode sair do jogo, e bloquear ou denunciar a pessoa no Discord.
refusal-no-such-line = 🚩 Essa frase já saiu, então não há o que denunciar.
refusal-too-many-reports =
    { $whose ->
        [member] 🚩 Você já tem aqui o máximo de denúncias esperando: { $most }. Dá para enviar outra quando os administradores cuidarem de alguma.
       *[server] 🚩 Os administradores deste servidor têm { $most } denúncias esperando, e não cabem mais. Avise um deles diretamente.
    }

server-reports = Denúncias
server-reported =
    { $count ->
        [0] 🚩 **{ $count }** denúncias estão esperando.
        [one] 🚩 **{ $count }** denúncia está esperando.
       *[other] 🚩 **{ $count }** denúncias estão esperando.
    }
reports-title = ## 🚩 Denúncia { $number } de { $count }
reports-none =
    ## 🚩 Denúncias
    Nenhuma está esperando. Qualquer pessoa pode **Denunciar** a história de um membro ou uma frase de um conto, e isso aparece aqui.
reports-what =
    { $what ->
        [story] Uma história de { $author }
       *[line] Uma frase de { $author }
    }
reports-by = -# Denunciada { $when } por { $names }. Só os administradores veem esses nomes.
reports-remove =
    { $what ->
        [story] Remover a história
       *[line] Remover a frase
    }
reports-dismiss = Arquivar
reports-author = Moderar quem escreveu
reports-removed =
    { $what ->
        [story] 🗑️ A história saiu da estante, e a denúncia foi encerrada.
       *[line] 🗑️ A frase saiu do conto, e a denúncia foi encerrada.
    }
    -# Ela ainda pode aparecer em uma mensagem antiga. Você pode apagá-la no Discord.
reports-dismissed = Denúncia arquivada. O texto fica, e se o denunciarem de novo isso não chega até você.
refusal-report-closed = 🚩 Essa denúncia já foi encerrada.

server-announcements = Avisos
announcements-title = ## 🔔 Avisos
announcements-on = Os avisos de denúncias e histórias à espera saem em { $channel }. Uma saudação lá mostra que funciona.
announcements-closed = ⚠️ Geffen não conseguiu postar lá. Dê a ele **Ver canal** e **Enviar mensagens** e escolha o canal de novo, ou escolha outro.
announcements-off = Não há avisos de denúncias e histórias à espera, então você só as encontra em `/server`. Escolha um canal que os administradores leiam.
announcements-pick = Escolha um canal
announcements-stop = Parar de avisar
announcements-how = -# Um aviso só traz quantidades: sem textos, nomes nem menções. Sai no máximo um a cada { $minutes } minutos.
announcement-greeting = 🔔 Geffen vai avisar aqui quando houver uma denúncia ou uma história esperando.
announcement-private = -# Para administradores. Abre em particular.
