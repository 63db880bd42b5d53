# Model-translated.
language-name = Bahasa Indonesia
language-direction = ltr
sentences = { $first } { $second }
