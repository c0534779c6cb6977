<p class="footnotes ruled" id="masked">${Say.text("Only admins see real values. You see their shape: # for a digit, x for a letter, and * for any other character.")}</p>
