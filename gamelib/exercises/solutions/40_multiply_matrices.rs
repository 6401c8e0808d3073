use crate::types_3d::*;

pub fn multiply_matrices(a: Mat4, b: Mat4) -> Mat4 {
    let mut product = [[0.0; 4]; 4];
    for (row, numbers) in product.iter_mut().enumerate() {
        for (column, number) in numbers.iter_mut().enumerate() {
            *number = (0..4).map(|i| a[row][i] * b[i][column]).sum();
        }
    }
    product
}
