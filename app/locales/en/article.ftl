## A long page in sections

article_contents = On this page
