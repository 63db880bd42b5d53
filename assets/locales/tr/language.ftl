# Model-translated.
language-name = Türkçe
language-direction = ltr
sentences = { $first } { $second }
