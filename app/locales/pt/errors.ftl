## Ways out of a page that did not work

lost_play = Ir jogar
lost_learn = Aprender como funciona
lost_solver = Pedir ajuda

## No such page

not_found_title = Página não encontrada · { -site }
not_found_description = Não há nenhuma página neste endereço.
not_found_heading = Página não encontrada
not_found_advice = Este endereço está tão vazio quanto a torre B. Veja se está bem escrito, ou tente uma destas opções.

## No connection

offline_title = Sem conexão · { -site }
offline_heading = Sem conexão
offline_advice = Esta página precisa de internet. Estas não:

## In another site’s frame

framed_advice = Esta página precisa de uma aba só para ela.
framed_open = Abrir em uma nova aba

## The server could not answer

error_title = Não deu certo · { -site }
error_description = O site não conseguiu mostrar esta página agora.
error_heading = Não deu certo
error_reload = Recarregue a página para tentar de novo.
error_busy = O site está ocupado agora. Tente de novo daqui a pouco.
error_internal = Algo deu errado do nosso lado.
error_too_slow = O pedido levou mais de { $seconds } s, por isso foi cancelado.
error_cut_short = O pedido chegou incompleto.
error_too_large = O site aceita até { $mebibytes } MiB por vez. Para mais, execute “hanoi check” em um terminal.
error_form_too_large = O formulário chegou incompleto, ou passa de { $kibibytes } KiB.
error_parameter_too_long = { $name }: Ficou longo demais. Esta parte de um quebra-cabeça pode ter até { $kibibytes } KiB.
error_too_many_classes =
    { $seconds ->
        [1] Há turmas novas demais vindas da sua rede. Espere { $seconds } segundo.
       *[other] Há turmas novas demais vindas da sua rede. Espere { $seconds } segundos.
    }
error_store_unavailable = Os perfis e as turmas estão fora do ar agora: o servidor tem um problema no banco de dados.
error_cross_site = Só é possível criar uma turma na página deste site.
