fn main(){for l in std::io::stdin().lines(){let mut c=l.unwrap().parse().unwrap();for s in 0..11{let(mut n,mut r)=(c,0);while 0u64<n{r=r*10+n%10;n/=10}if r==c{return print!("{s} {c}
")}c+=r}print!("never
")}}