# Model-translated.
language-name = हिन्दी
language-direction = ltr
sentences = { $first } { $second }
