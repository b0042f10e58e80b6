command-data = O que fica guardado sobre você
    .export = Receba uma cópia privada de tudo o que está guardado sobre você
    .delete = Apague tudo o que está guardado sobre você, após confirmar
    .help = Seu jogo salvo vai com você a todo servidor. `/data export` envia uma cópia, e `/data delete` o apaga.

privacy-title = ## 🔒 Privacidade
privacy-stored = **Fica guardado:** seu ID de usuário do Discord, seu jogo (moedas, bolsa, personagem e o nome dele, histórias, diário), quando você jogou pela última vez, os IDs dos servidores onde joga e seu nome de exibição em cada um, seus votos, respostas e papéis secretos nas histórias em grupo, seu fuso horário se você informar, suas respostas e resultados das noites de jogo, seus votos e tarefas em um folhetim diário, suas frases nos contos, suas denúncias, suas expedições, mistérios e doações a um caldeirão, seus rascunhos do `/write`, as histórias que você enviar, suas ofertas de troca recentes, o que os administradores de um servidor ou quem hospeda o bot decidirem sobre você, e as mudanças que você fizer ao administrar.
    {""}**Nunca fica guardado:** sua foto de perfil e suas mensagens. O bot nem consegue ler mensagens.
privacy-use = Tudo isso serve só para o jogo funcionar, e fica guardado até você apagar. Só um banimento ou uma medida dos administradores dura além disso. Outras pessoas veem o que você joga em público, e seu nome e sua pontuação no placar do servidor delas. Quem hospeda este bot pode ler os jogos salvos, e pode manter por um tempo backups e registros de erro com seu ID de usuário; os termos do Discord pedem que criptografe tudo isso, apague quando você pedir e receba seus relatos de problemas.
data-export = Exportar meus dados
data-delete = Apagar meus dados
data-beyond-reach = Algo que você compartilha com outra pessoa, como um voto ou uma oferta de troca, está danificado e inacessível. Quem hospeda o bot já recebeu o aviso. Peça de novo depois do conserto.

export-title = ## 📄 Seus dados
export-whole = Isto é tudo o que está guardado sobre você.
export-without-stories = Isto é tudo, menos os arquivos das suas histórias, que juntos são grandes demais para o Discord. Baixe cada um em **Escreva a sua**, no `/story`.
export-empty = Não há nada guardado sobre você. O arquivo traz os valores de quem acaba de chegar.

erase-confirm =
    ## 🗑️ Apagar tudo?
    Isso remove seu saldo de { coins }, bolsa, personagem, histórias, recordes, ofertas e votos, além das histórias que você escreveu ou enviou, em todos os servidores. Não dá para desfazer.
    .button = Apagar tudo
erase-confirm-damaged =
    ## 🗑️ Apagar tudo?
    Seu jogo salvo está danificado, e quem hospeda este bot talvez consiga consertá-lo. Em vez de consertar, isto o remove, com suas ofertas, seus votos e as histórias que você escreveu ou enviou, em todos os servidores, para você recomeçar. Não dá para desfazer.
erased = Tudo sobre você foi apagado. Geffen esqueceu você, e terá muito prazer em conhecer você.
erased-game = Seu jogo foi apagado.
erased-kept =
    { $kind ->
        [ban] O banimento dado por quem hospeda o bot fica guardado, com seu ID de usuário e a data.
        [server] O que os administradores de um servidor decidiram sobre você fica guardado, com seu ID de usuário.
       *[other] Fica guardado um registro que cita seu ID de usuário. `/data export` mostra qual.
    }

refusal-banned = 🚫 Quem hospeda este bot baniu você do jogo. `/data export` e `/data delete` ainda funcionam.
