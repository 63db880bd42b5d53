# Model-translated.
language-name = Español
language-direction = ltr
sentences = { $first } { $second }
