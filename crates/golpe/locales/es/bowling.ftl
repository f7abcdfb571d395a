sheet-total = Total: { $total }
sheet-so-far = Por ahora: { $total }. Máximo aún posible: { $best }.
