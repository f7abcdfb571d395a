sheet-total = Total: { $total }
sheet-so-far = So far: { $total }. Best still possible: { $best }.
