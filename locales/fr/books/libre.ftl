book = Livre libre
    .pitch = Un livre écrit tout exprès pour cette partie, avec ses camps et ses cartes. /regles le décrit en entier.
