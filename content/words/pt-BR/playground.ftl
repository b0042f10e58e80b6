## Around the channel

playground-title = Área de testes de Geffen
playground-about = O bot de verdade, neste computador. Nada vai para o Discord.
playground-channels = Canais
playground-server = Servidor { $server }
playground-players = Jogando como
    .manager = Admin
    .hint = Cada pessoa tem seu jogo salvo e seu idioma. Troque de pessoa para testar o jogo em grupo.
playground-language = Idioma
    .whose = Idioma de { $player }
playground-welcome = Bem-vindo(a) a #{ $channel }!
    .begin = Digite ou clique em { $command } para começar. Digite / para ver todos os comandos.

## Skipping time

playground-time = Tempo
    .real = Hora real
    .ahead = { $span } à frente
playground-minute = +1 minuto
    .short = +1 min
    .count = { $count } min
playground-hour = +1 hora
    .short = +1 h
    .count = { $count } h
playground-day = +1 dia
    .short = +1 d
    .count = { $count } d

## Messages and forms

playground-messages = Mensagens
playground-used = { $player } usou { $command }
playground-app = APP
playground-thinking = Geffen está pensando…
playground-private = Só você pode ver esta mensagem
    .dismiss = Ignorar mensagem
playground-unknown =
    .user = usuário-desconhecido
    .channel = desconhecido
    .component = A área de testes não consegue mostrar um componente do tipo { $type }.
playground-picture = Imagem
playground-select = Faça uma seleção
    .confirm = Confirmar
playground-form =
    .optional = (opcional)
    .cancel = Cancelar
    .submit = Enviar

## Typing a command

playground-line = Comando
    .hint = Digite / para ver os comandos
    .send = Enviar
playground-suggestions = Sugestões
    .commands = Comandos
    .none = Nenhum comando encontrado
playground-true = Verdadeiro
playground-false = Falso
playground-not-command = Isso não é um comando. Digite / para ver todos.
playground-option =
    .stray = { $command } não tem opção para “{ $text }”.
    .missing = { $command } precisa da opção { $option }.
    .not-listed = { $option } deve ser um destes valores: { $choices }.
    .too-long =
        { $most ->
            [one] { $option } aceita no máximo { $most } caractere.
           *[other] { $option } aceita no máximo { $most } caracteres.
        }
    .not-whole = { $option } deve ser um número inteiro.
    .too-low = { $option } deve ser no mínimo { $least }.
    .too-high = { $option } deve ser no máximo { $most }.
    .typed-file = Não dá para digitar { $option }. Use “{ playground-file }”, acima da linha.
    .unknown-type = A área de testes não consegue preencher { $option }, uma opção do tipo { $type }.
playground-file = Escolher um arquivo…
    .too-large = { $file } é grande demais. Um arquivo pode ter até { $megabytes } MB.
    .unreadable = Não foi possível ler { $file }.

## Notices

playground-notice =
    .unanswered = O aplicativo não respondeu.
    .offline = A área de testes não está rodando. Esta página se reconecta quando ela voltar.
    .no-user = Esse usuário não está na área de testes.
    .no-form = Esse formulário não está mais aberto.
    .no-message = Essa mensagem não existe mais.
    .not-private = Só dá para ignorar uma mensagem privada.
    .time-unsaved = O tempo não avançou, porque não foi possível salvar { $path }: { $detail }
    .failed = Algo deu errado: { $detail }
