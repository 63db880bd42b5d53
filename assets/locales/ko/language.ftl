# Model-translated.
language-name = 한국어
language-direction = ltr
sentences = { $first } { $second }
