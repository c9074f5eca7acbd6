article_contents = En esta página
