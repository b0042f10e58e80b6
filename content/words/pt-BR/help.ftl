command-help = Como jogar

help-title = ## ❓ O que você quer fazer?
help-wish =
    { $topic ->
        [together] Jogar agora com a turma
        [server] Reunir meu servidor
        [daily] Ver as novidades de hoje
        [character] Criar um personagem
        [writing] Escrever uma história
        [data] Ver ou apagar meus dados
       *[potions] Pescar e fazer poções
    }
help-answer =
    { $topic ->
        [together] Comece com `/story`, `/mystery`, `/tale` ou `/expedition`, e a turma entra.
        [server] Marque uma noite com `/night`, encha o caldeirão com `/cauldron`, ou use `/story mode: daily`.
        [daily] As bruxas têm encomendas em `/orders`, e a previsão do tempo está em `/forecast`.
        [character] Comece com `/character` e procure encrenca com `/adventure`.
        [writing] Escreva com `/write`, ou envie uma do Twine com `/submit`.
        [data] `/data export` ou `/data delete`.
       *[potions] Vá até a água com `/travel`, pesque com `/fish` e prepare com `/craft`. Ou use `/play` e aperte o botão azul.
    }
help-more = Saiba mais…
help-privacy = Privacidade
