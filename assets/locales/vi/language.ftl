# Model-translated.
language-name = Tiếng Việt
language-direction = ltr
sentences = { $first } { $second }
