article_contents = 本页目录
