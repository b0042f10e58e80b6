command-write = Escreva uma história com escolhas, aqui mesmo e em particular
    .help = `/write` cria uma história sua, um formulário de cada vez.

## Drafts

write-welcome =
    ## ✍️ Escreva uma história
    Escreva um começo e ofereça uma ou duas escolhas. Depois conte o que acontece após cada uma. É só isso.
    -# Cada passo fica salvo, e ninguém vê até você enviar.
    .back =
        ## ✍️ Seus rascunhos
        Continue um ou comece outro.
write-begin = Começar uma história
write-drafts = Meus rascunhos
    .sent = Suas histórias
write-desk = Voltar ao rascunho
write-first-name = O começo
write-facts =
    -# { $passages ->
        [one] { $passages } trecho
       *[other] { $passages } trechos
    } · { $endings ->
        [0] nenhum final
        [one] { $endings } final
       *[other] { $endings } finais
    } · salvo e particular
write-strays =
    { $count ->
        [one] 🏝️ Nada leva a um dos trechos, então ninguém vai lê-lo.
       *[other] 🏝️ Nada leva a { $count } trechos, então ninguém vai lê-los.
    }
write-to-do =
    { $count ->
        [one] **Uma escolha ainda não leva a lugar nenhum.** Aperte nela e escreva o que acontece.
       *[other] **{ $count } escolhas ainda não levam a lugar nenhum.** Aperte uma e escreva o que acontece.
    }
    .link = Ou ligue a um trecho já escrito…
write-whole = 🎉 **Todas as escolhas levam a algum lugar.** Teste, e envie quando estiver do seu gosto.
    .endless = 🔁 **Ela dá voltas sem fim.** Abra um trecho e transforme em final, ou adicione uma escolha que leve a um.
write-send = Enviar aos administradores
write-sent = ## 📬 { $story } está com os administradores
write-open = Editar um trecho ou suas escolhas…
write-more = Título, baixar, apagar…
write-retitle = Mudar o título
write-discard = Apagar este rascunho
write-download = Baixar como Twee
    .title =
        ## 💾 { $story }
        O Twine abre isto com **Library** e depois **Import**, e o `/submit` aceita como está.
write-map = Mapa
    .blank = A escrever: { $choice }
    .key = -# ✏️ é uma escolha que ainda não leva a lugar nenhum.
write-saved = ✅ Salvo: **{ $name }**
    .ending = 🏁 Salvo como final: **{ $name }**
    .change = -# ✅ Salvo.
write-deleted = 🗑️ Apagado: **{ $name }**
    .story = 🗑️ Você apagou **{ $name }**. Você tem um dia para **Desfazer**. Se você enviou uma cópia, ela fica.
write-undo = Desfazer
    .menu = Recuperar algo apagado…

## Passages and choices

write-revise = Editar o texto
write-add = Adicionar escolha
write-close = Transformar em final
    .undo = Recuperar as escolhas
write-delete = Apagar
    .passage = Apagar o trecho
write-reword = Reescrever
write-passage-hint = -# Aperte uma escolha para reescrever, ligar ou fazer com que dependa de outra anterior.
    .ending = 🏁 A história acaba aqui, e o nome deste trecho é o título do final.
    .all-depend = 🚧 Aqui todas as escolhas dependem de outra. Para quem não receber nenhuma, a história acaba aqui.
    .stray = 🏝️ Nada leva até aqui. Abra uma escolha de outro trecho e ligue a este.
write-leads = -# → { $words }
    .nowhere = -# → ainda por escrever
write-only-if = -# 🔑 Só se escolheu “{ $choice }”
    .not = -# 🔑 Só se não escolheu “{ $choice }”
write-choice =
    ### 🔀 { $choice }
    Uma escolha de **{ $name }**
    .write = Escrever o que acontece
    .link = Ligar a um trecho já escrito…
    .unlink = Tirar a ligação
    .back = Voltar ao trecho
write-condition =
    ### 🔑 { $choice }
    Ofereça esta escolha conforme o que a pessoa fez antes. Só quem pegou a chave pode abrir a porta.
    .open = Só se…
    .taken = Só se escolheu…
    .not-taken = Só se não escolheu…
    .none = Nenhuma escolha vem antes desta. Tente uma mais adiante na história.
    .always = Oferecer sempre
    .back = Voltar à escolha

## Trying it

write-trying = -# ▶️ Testando **{ $story }**
    .unwritten = 🚧 Quem lê escolhe **{ $choice }** e pisa numa página em branco.
    .end = 🏁 **Fim.**
    .again = Desde o começo
    .edit = Editar este trecho

## Forms

write-form-begin = Uma história nova
write-form-next = O que acontece depois?
    .note =
        > { $before }
        Quem lê escolhe: **{ $choice }**
write-field-title = Título
    .hint = Um ganso à porta
write-field-opening = Como começa?
    .hint = Alguém bate à meia-noite. É um ganso, e trouxe mala.
write-field-next = O que acontece?
    .hint = Uma ou duas frases bastam.
write-field-text = Texto
    .hint = O que se lê aqui
write-field-name = Nome deste trecho
    .hint = O ganso se instala
    .help = Se a história acabar aqui, é o título do final.
write-field-choice = O que dá para fazer?
    .hint = Oferecer um biscoito
write-field-numbered = Escolha { $number }
    .first =
        { $number ->
            [1] Deixar entrar
            [2] Fingir que não tem ninguém
           *[other] Perguntar da mala
        }
    .first-help = Uma opção para quem lê. Depois você escreve o que acontece.
    .next =
        { $number ->
            [1] O que dá para fazer agora?
           *[other] Ou então…
        }
    .next-help = Deixe as escolhas vazias e a história acaba aqui.

## Refusals

refusal-draft-changed = ✍️ Essa parte do seu rascunho mudou ou foi apagada depois que isto apareceu, então nada aconteceu.
refusal-draft-blank =
    ✍️ { $part ->
        [title] O título
        [name] O nome
        [choice] A escolha
       *[text] O texto
    } está em branco, então isto não foi salvo.
refusal-draft-too-long =
    ✍️ { $part ->
        [title] Um título
        [name] Um nome
        [choice] Uma escolha
       *[text] Um trecho
    } pode ter até { $most } caracteres, então isto não foi salvo.
refusal-draft-full =
    { $what ->
        [stories] ✍️ Você tem { $most } rascunhos, e não cabem mais na escrivaninha. Baixe um e apague, para abrir espaço.
        [passages] ✍️ Num rascunho cabem { $most } trechos. Apague um, ou baixe e continue no Twine.
        [choices] ✍️ Num trecho cabem { $most } escolhas. Apague uma para abrir espaço.
       *[conditions] ✍️ Um rascunho lembra até { $most } escolhas anteriores. Use uma que ele já lembra, ou libere alguma.
    }
refusal-draft-title-taken = ✍️ Outro rascunho seu tem esse título, e a estante distingue as histórias pelo título. Mude um dos dois.
refusal-draft-too-fast = ✍️ Já são { $changes } mudanças em { $minutes } minutos, então esta não foi salva. Deixe a tinta secar uns minutos.
