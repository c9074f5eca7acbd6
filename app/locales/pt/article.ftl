article_contents = Nesta página
