checker_error_on_line = Linha { $line }: { $why }
checker_error_not_a_move =
    Não dá para ler “{ $text }” como um movimento. Escreva algo como “A para C” ou “Disco 1 de A
    para C”, sem mais nada na linha. Se esta linha não for um movimento, apague-a.
checker_error_no_moves =
    “{ $text }” não é um movimento, e não há nenhum nas outras linhas. Escreva cada um como “A para
    C”.
checker_error_unknown_tower =
    Não existe a torre “{ $name }”. As torres são { $known }. Se deveria haver mais, informe o
    número de torres.
checker_error_not_strict =
    Não existe a torre “{ $name }” no modo rigoroso, em que as torres são contadas a partir de A ou
    de 1.
checker_error_one_tower =
    Este movimento tem o número { $number } e uma só torre, { $tower }. Indique as duas torres, como
    em “A para C”, ou diga que o número é um disco, como em “disco { $number } para { $tower }”.
checker_error_no_destination_column =
    Esta tabela tem uma coluna Origem, mas falta uma coluna Destino que diga para onde vai cada
    disco.
checker_error_no_destination = A célula Destino desta linha está vazia.
checker_error_source_code = Isto é código-fonte. Execute e cole aqui o que ele imprime.
checker_error_plan =
    Isto é um plano ou um exemplo, e não uma lista de movimentos. Escreva cada movimento, um disco
    por vez.
checker_error_columns = Estes movimentos estão em colunas. Escreva-os em uma coluna só, em ordem.
checker_error_only_reasoning = Isto é só raciocínio, sem uma resposta depois.
checker_error_no_beginning = Isto é só o meio ou o fim de uma lista. Comece pelo primeiro movimento.
checker_error_may_be_part =
    Esta lista pode estar inteira ou ser parte de outra maior. Informe o número de discos.
checker_error_too_many_pieces =
    Os movimentos estão divididos em mais de { $pieces } partes. Deixe uma lista só, sem linhas
    entre os movimentos.
checker_error_no_majority =
    Nenhum quebra-cabeça aparece em mais da metade destes arquivos. Informe os discos e o objetivo.
checker_error_not_text =
    Este não é um arquivo de texto, ou está em UTF-16 sem marca de ordem de bytes. Salve como texto
    simples ou CSV em UTF-8 e tente de novo.
checker_error_out_of_memory = Não há memória suficiente para tantos movimentos.

checker_error_task_incomplete = Uma tarefa precisa dos discos e do objetivo.
checker_error_nothing_sent = Cole alguns movimentos ou escolha um arquivo.
checker_error_empty_file = Esse arquivo está vazio.
checker_error_other_form = Esse não era o formulário desta página.
checker_error_too_many_files =
    O site corrige até { $files } arquivos por vez. Para mais, execute “hanoi check --csv” em um
    terminal.
