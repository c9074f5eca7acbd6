play_title = Torre de Hanói: jogue o quebra-cabeça grátis
play_description =
    Jogue a Torre de Hanói com o dedo, o mouse ou o teclado. Com dicas, desfazer e solucionador.
    Grátis, sem anúncios e sem cadastro.
play_heading = Jogue a Torre de Hanói
play_needs_script = Para jogar é preciso JavaScript, que está desativado.
play_needs_script_but_read =
    { play_needs_script } Você ainda pode <guide>ler como o quebra-cabeça funciona</guide>.

play_how = Como jogar
play_rule_one_disk = Mova um disco de cada vez.
play_rule_top_disk = Pegue só o disco de cima de uma torre.
play_rule_never_on_smaller = Nunca ponha um disco sobre outro menor.
play_how_to_move =
    Toque em uma torre para pegar um disco e depois toque no destino. Ou arraste-o até lá.{ " " }
play_help_and_bests =
    Sempre há ajuda. Uma partida com dicas ainda vale recorde, mas uma com “Um passo” ou “Resolver”
    não.{ " " }
play_learn_link = <guide>Aprenda em um minuto</guide>.

play_keys = Teclas
play_keys_digits = Pegar ou soltar. As letras também servem
play_keys_sideways = Escolher uma torre
play_keys_up_down = Pegar, soltar, devolver
play_keys_history = Desfazer, refazer, recomeçar

play_fix_heading = Esse link precisa de um pequeno ajuste
play_fix_submit = Abrir este quebra-cabeça
play_field_disks = Número de discos
play_field_from = Início
play_field_to = Objetivo
play_field_towers = Torres
play_field_rules = Regras
play_field_hints = Dicas
play_field_solve = Resolver
play_field_clock = Relógio
play_field_minimum = Mínimo
play_field_view = Exibição
play_field_begin = Como começar

play_embed_description = O quebra-cabeça Torre de Hanói, para jogar.
play_embed_fault = O endereço deste tabuleiro tem um erro em “{ $field }”.
