# Judge says: no solution function
while True:
    pass
