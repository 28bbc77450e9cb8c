function ubaoPractice(){}
