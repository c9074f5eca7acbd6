course_stars_earned = { $earned } de { $most } estrelas

course_page_title = Curso da Torre de Hanói: aprenda o truque jogando
course_page_description =
    { $levels } fases curtas da Torre de Hanói, do primeiro movimento a cinco discos e além. Ganhe
    estrelas e ensine o computador. Grátis e sem cadastro.
course_heading = Aprenda o truque jogando
course_lead = { $levels } fases curtas. Jogue na ordem que quiser.
course_start = Começar o curso
course_next_named = Próxima: { $title }
course_all_won = Todas as fases vencidas!
course_afterwards = E depois
course_program_summary = Monte uma função que resolva qualquer pilha e veja-a rodar.
course_today_summary = Uma mistura nova por dia, a mesma para todo mundo.

course_next_page_title = Sua próxima fase · Curso da Torre de Hanói
course_next_page_description = Continue o curso da Torre de Hanói de onde você parou.
course_name = Curso
course_level_heading = { $number }. { $title }
course_moves_for_stars = { $stars } com { $moves }
course_three_stars = três estrelas
course_for_another_star =
    { $moves ->
        [1] Faça em { $moves } movimento ou menos para ganhar outra estrela.
       *[other] Faça em { $moves } movimentos ou menos para ganhar outra estrela.
    }
course_for_all_stars =
    { $moves ->
        [1] Faça em { $moves } movimento para ganhar as três estrelas.
       *[other] Faça em { $moves } movimentos para ganhar as três estrelas.
    }
course_next_level = Próxima fase
course_next_program = Agora, ensine o computador

course_answer_right = Isso!
course_answer_wrong = Não é bem assim.
course_wait_question =
    { $smaller ->
        [1] Onde o disco 1 deve esperar enquanto o disco { $disk } se move?
        [2] Onde os discos 1 e 2 devem esperar enquanto o disco { $disk } se move?
       *[other] Onde os discos de 1 a { $smaller } devem esperar enquanto o disco { $disk } se move?
    }
course_wait_choice = Em { $tower }
course_wait_reason =
    { $smaller ->
        [1]
            O disco { $disk } precisa de { $from } e de { $to }, então o disco 1 deve esperar em
            { $spare }.
        [2]
            O disco { $disk } precisa de { $from } e de { $to }, então os discos 1 e 2 devem esperar
            em { $spare }.
       *[other]
            O disco { $disk } precisa de { $from } e de { $to }, então os discos de 1 a { $smaller }
            devem esperar em { $spare }.
    }
course_first_move_question = Para onde o disco 1 deve ir primeiro?
course_first_move_choice = Para { $tower }
course_first_move_reason =
    Pense de trás para a frente. { $chain }. Para não atrapalhar, o disco 1 vai para { $tower }.
course_chain_start = O disco { $disk } quer ir para { $tower }
course_chain_longer = { $chain }, então o { $disk } vai para { $tower }
course_count_question =
    { $fewer ->
        [1] Com { $fewer } disco, é { $half } movimento. E com { $disks } discos?
       *[other] Com { $fewer } discos, são { $half } movimentos. E com { $disks } discos?
    }
course_count_choice = { $moves }
course_count_reason =
    { $half ->
        [1]
            A pilha pequena sai da frente em { $half } movimento, o disco { $disk } atravessa em 1 e
            a pilha pequena leva mais { $half }. No total, { $all }.
       *[other]
            A pilha pequena sai da frente em { $half } movimentos, o disco { $disk } atravessa em 1
            e a pilha pequena leva mais { $half }. No total, { $all }.
    }

course_program_page_title = Recursão na Torre de Hanói: monte a função e veja-a rodar
course_program_page_description =
    Aprenda recursão montando com menus a função da Torre de Hanói. Siga as chamadas e os retornos e
    copie-a em Python, JavaScript, Java, C ou Rust.
course_last_chapter = O último capítulo
course_program_name = Ensine o computador
course_program_lead =
    Uma função é uma receita para o computador. Toque em Executar para ver onde esta dá errado e
    conserte-a com os menus.
course_program_aside =
    Chamar uma função é iniciá-la, e retornar é voltar para quem a chamou. Uma função que chama a si
    mesma é recursiva. Vai ensinar isso? O endereço sempre guarda o programa, então você pode
    distribuir um com erros para a turma consertar.
