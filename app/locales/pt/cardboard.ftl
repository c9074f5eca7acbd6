## The page and its form

cardboard_page_title = Faça uma Torre de Hanói de papelão: molde para imprimir
cardboard_description =
    Um molde em tamanho real da Torre de Hanói, de 3 a 8 discos, e como fazê-la com uma caixa de
    cereal.
cardboard_title = Um jogo de papelão
cardboard_disks_field = Discos (de 3 a 8)
cardboard_help =
    Ocupa três páginas A4 ou Carta. Para fazer mais jogos, imprima de novo as duas últimas.

## The instructions

cardboard_heading = Faça uma Torre de Hanói
cardboard_materials = Você precisa de papelão, cola, tesoura e régua.
cardboard_step_print =
    Imprima as próximas duas páginas em 100% ou “tamanho real”. Confira a régua com uma de verdade.
    Se sobrarem uns 7 mm, como no Safari, use 94%.
cardboard_step_glue =
    Cole as duas em papelão, como o de uma caixa de cereal. Com duas camadas, é mais fácil pegar os
    discos.
cardboard_step_cut = Quando secar, recorte os discos e a base. Pinte os discos, se quiser.
cardboard_step_play = Empilhe os discos em A, com o maior embaixo. Agora leve-os até C!
cardboard_rules_heading = As regras
cardboard_rules = Mova um disco por vez. Pegue só o de cima. Nunca ponha um disco sobre um menor.
cardboard_pegs_heading = Quer colocar pinos?
cardboard_pegs =
    Dá para jogar sem eles. Se quiser pinos, peça a um adulto que fure cada cruz. Depois espete três
    lápis em bolas de massinha, um em cada círculo da base.

## The templates

cardboard_disks_page = Os discos
cardboard_base_page = A base
cardboard_disks_picture =
    { $disks } discos para recortar, de { $smallest } a { $largest } mm de diâmetro
cardboard_base_picture = Uma base para recortar, com os círculos A, B e C
cardboard_diameter = { $millimetres } mm
cardboard_tower_start = { $tower } início
cardboard_tower_spare = { $tower } auxiliar
cardboard_tower_goal = { $tower } objetivo
cardboard_ruler = Esta linha deve ter { $centimetres } cm ({ $inches } polegadas).
